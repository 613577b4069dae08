// Usage: node tooling/check-snippets.js
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { assertNone, check } from './lib/checks.js';
import { fromRoot } from './lib/paths.js';
import { checkSnippets } from './snippets/type-check.js';

/** @param {string} folder */
const pagesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.mdx?$/.test(name))
    .map((name) => `${folder}/${name}`);

const pages = ['README.md', 'examples/README.md', ...pagesIn('docs'), ...pagesIn('stories')];
const { count, problems } = checkSnippets(new Map(pages.map((page) => [page, readFileSync(fromRoot(page), 'utf8')])));

await check(`the types of ${count} snippets in ${pages.length} pages`, () => {
  assert(count > 0, 'No snippet was found.');
  assertNone(problems);
});
