import { composeStory } from '@storybook/react';
import { isExportStory } from 'storybook/internal/csf';

/** @type {Record<string, string>} Storybook's own layouts. */
const LAYOUTS = {
  padded: 'margin: 0; padding: 1rem',
  fullscreen: 'margin: 0',
  centered: 'margin: 0; padding: 1rem; display: grid; place-items: center',
};

/**
 * Runs in the page. Renders and plays the story named in the URL, and returns the names of all the file's stories.
 * @param {Record<string, import('@storybook/react').StoryObj> & { default: import('@storybook/react').Meta }} stories
 * @param {import('@storybook/react').Preview} preview
 */
export async function showStory({ default: meta, ...stories }, preview) {
  const query = new URLSearchParams(location.search);
  const name = query.get('story') ?? '';
  const story = stories[name];
  if (story) {
    const initialGlobals = { ...preview.initialGlobals, theme: query.get('theme') };
    const args = { ...story.args, ...JSON.parse(query.get('args') ?? '{}') };
    const composed = composeStory(Object.assign(story, { args }), meta, { ...preview, initialGlobals }, name);
    document.body.style.cssText = LAYOUTS[composed.parameters.layout ?? 'padded'] ?? '';
    await composed.run({ canvasElement: document.getElementById('root') ?? undefined });
  }
  return Object.keys(stories).filter((key) => isExportStory(key, meta));
}
