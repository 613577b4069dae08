import { Source, Unstyled } from '@storybook/addon-docs/blocks';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import './lesson.css';

// One file gives both, so the code that is shown is the code that runs.
const components = import.meta.glob<ComponentType>('./examples/*.tsx', { eager: true, import: 'default' });
const sources = import.meta.glob<string>('./examples/*.tsx', { eager: true, import: 'default', query: '?raw' });

/** Runs `examples/NAME.tsx`, above its source. */
export function Example({ name }: { name: string }) {
  const path = `./examples/${name}.tsx`;
  const Running = components[path];
  if (!Running) throw new Error(`There is no example ${path}.`);
  return (
    <div className="example">
      <div className="example-result">
        <Running />
      </div>
      <Source dark language="tsx" code={sources[path]} />
    </div>
  );
}

/** The layout of a page of the course. */
export function Lesson({ children }: { children: ReactNode }) {
  // Decorators do not run on a docs page, so it follows the toolbar's theme by itself.
  useEffect(() => {
    const channel = addons.getChannel();
    const follow = ({ globals }: { globals: { theme?: string } }) => {
      document.documentElement.dataset.theme = globals.theme;
    };
    const [latest] = channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS) ?? [];
    if (latest) follow(latest);
    channel.on(GLOBALS_UPDATED, follow);
    return () => channel.off(GLOBALS_UPDATED, follow);
  }, []);
  return (
    <Unstyled>
      <article className="lesson">{children}</article>
    </Unstyled>
  );
}
