// Usage: node tooling/check-stories.js [--dir storybook-static] [PART_OF_AN_ID...]
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import axe from 'axe-core';
import { assertNone, check } from './lib/checks.js';
import { collectProblems, launchChromium, waitForCanvases } from './lib/chromium.js';
import { fromRoot } from './lib/paths.js';
import { folder, serve } from './lib/serve.js';

/** Static hosts often serve from a sub-path, where a URL that starts with a slash is lost. */
const SUB_PATH = '/sites/undula/';

/** @typedef {import('playwright').Page} Page */
/** @typedef {{ id: string, type: 'story' | 'docs' }} Entry */

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { dir: { type: 'string', default: fromRoot('storybook-static') } },
});

/** @param {Page} page */
async function accessibilityViolations(page) {
  await page.evaluate(axe.source);
  // A story is a piece of a page, so it has no landmarks. Storybook's own panel leaves that rule out too.
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(`axe.run('#storybook-root', { rules: { region: { enabled: false } } })`);
  return violations.flatMap(({ id, help, nodes }) => nodes.map(({ html }) => `${id}: ${help}: ${html.slice(0, 200)}`));
}

/** @param {Page} page */
async function brokenLinks(page) {
  const ids = await page.$$eval('a[href*="?path="]', (links) =>
    links.map((link) => /path=\/\w+\/([\w-]*)/.exec(link.getAttribute('href') ?? '')?.[1]),
  );
  return ids.filter((id) => !entries.some((entry) => entry.id === id)).map((id) => `A link to no story: ${id}`);
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
async function openEntry(page, { id, type }) {
  // The accessibility panel would run axe at the same time, and axe refuses that.
  await page.goto(`${site}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`);
  const rendered =
    type === 'story'
      ? `window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished'`
      : `document.querySelector('.sbdocs-content > *')`;
  const failed = `document.body.matches('.sb-show-errordisplay')`;
  await page.waitForFunction(`${rendered} || ${failed}`, undefined, { polling: 50 });
  assert(!(await page.evaluate(failed)), (await page.textContent('#error-message')) ?? '');
  await waitForCanvases(page);
  return [...(await brokenLinks(page)), ...(type === 'story' ? await accessibilityViolations(page) : [])];
}

/** @param {Page} page */
async function openHome(page) {
  await page.goto(site);
  await page.frameLocator('#storybook-preview-iframe').locator('[data-state="ready"]').first().waitFor();
  return [];
}

/**
 * @param {string} name
 * @param {(page: Page) => Promise<string[]>} visit
 */
async function checkPage(name, visit) {
  const page = await context.newPage();
  const problems = collectProblems(page);
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(site)) problems.push(`A request outside the site: ${url}`);
  });
  await check(name, async () => {
    const found = await visit(page).catch((error) => [error.message]);
    assertNone([...problems, ...found]);
  });
  await page.close();
}

/** @type {Entry[]} */
const entries = Object.values(JSON.parse(readFileSync(join(options.dir, 'index.json'), 'utf8')).entries);
const chosen = entries.filter(({ id }) => filters.length === 0 || filters.some((part) => id.includes(part)));
assert(chosen.length > 0, 'There is no story to check.');

const server = await serve(folder(SUB_PATH, options.dir));
const site = server.origin + SUB_PATH;
const browser = await launchChromium();
const context = await browser.newContext({ viewport: { width: 900, height: 600 } });
context.setDefaultTimeout(60_000);

if (filters.length === 0) await checkPage('the home page opens on a drawn canvas', openHome);
for (const entry of chosen) await checkPage(entry.id, (page) => openEntry(page, entry));
await browser.close();
await server.close();
