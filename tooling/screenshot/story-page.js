import { existsSync, readFileSync } from 'node:fs';
import { bundlePage } from '../lib/bundle-page.js';
import { fromRoot } from '../lib/paths.js';

const ENTRY = 'virtual:story-page';

/** @param {string[]} names */
const storybookFile = (...names) => names.map((name) => fromRoot('.storybook', name)).find(existsSync);

/**
 * Bundles one stories file, with the preview's decorators, into a page that runs `showStory`.
 * @param {string} file
 * @param {string} outDir
 */
export function bundleStories(file, outDir) {
  const preview = storybookFile('preview.tsx', 'preview.ts');
  const head = storybookFile('preview-head.html');
  const code = [
    `import { showStory } from ${JSON.stringify(fromRoot('tooling/screenshot/show-story.js'))};`,
    preview ? `import preview from ${JSON.stringify(preview)};` : 'const preview = {};',
    `import * as stories from ${JSON.stringify(file)};`,
    'window.shown = showStory(stories, preview);',
  ].join('\n');
  return bundlePage(ENTRY, outDir, {
    head: head && readFileSync(head, 'utf8'),
    plugins: [
      {
        name: 'undula:story-page',
        resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => ENTRY },
        load: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => code },
      },
    ],
  });
}
