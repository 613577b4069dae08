import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { collectProblems, launchChromium, waitForCanvases } from './lib/chromium.js';
import { fromRoot } from './lib/paths.js';
import { folder, serve } from './lib/serve.js';
import { tempDir } from './lib/temp.js';
import { bundleStories } from './screenshot/story-page.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: join(tmpdir(), 'undula-shots') },
    width: { type: 'string', default: '960' },
    height: { type: 'string', default: '600' },
    dpr: { type: 'string', default: '1' },
    theme: { type: 'string', default: 'dark' },
    args: { type: 'string', default: '{}' },
    wait: { type: 'string', default: '300' },
    frames: { type: 'string', default: '1' },
    every: { type: 'string', default: '400' },
    click: { type: 'string', multiple: true, default: [] },
    hover: { type: 'string' },
    flag: { type: 'string', multiple: true, default: [] },
  },
});
const SUFFIX = '.stories.tsx';

/** @typedef {import('playwright').Page} Page */

function allStoryFiles() {
  const paths = readdirSync(fromRoot('stories'), { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => path.endsWith(SUFFIX)).map((path) => fromRoot('stories', path));
}

/**
 * Moves the mouse to `x,y` in the page, or to the centre of a selector's first match.
 * @param {Page} page
 * @param {string} target
 */
async function pointAt(page, target) {
  const [, x, y] = /^(\d+),(\d+)$/.exec(target) ?? [];
  if (x) await page.mouse.move(Number(x), Number(y));
  else await page.locator(target).first().hover({ force: true, timeout: 5000 });
}

/**
 * @param {Page} page
 * @param {string} origin
 * @param {string} story
 * @returns {Promise<string[]>} the names of the file's stories
 */
async function openStory(page, origin, story) {
  await page.goto(`${origin}/?${new URLSearchParams({ story, theme: options.theme, args: options.args })}`);
  return page.evaluate('window.shown ?? Promise.reject(new Error("The stories file did not load."))');
}

/**
 * @param {Page} page
 * @param {string} stem
 */
async function shoot(page, stem) {
  await waitForCanvases(page).catch(() => page.evaluate(() => console.error('A canvas is still loading.')));
  for (const target of options.click) {
    await pointAt(page, target);
    await page.mouse.down();
    await page.mouse.up();
  }
  if (options.hover) await pointAt(page, options.hover);
  const frames = Number(options.frames);
  for (let frame = 1; frame <= frames; frame++) {
    await page.waitForTimeout(Number(frame === 1 ? options.wait : options.every));
    const path = join(options.out, frames > 1 ? `${stem}-${frame}.png` : `${stem}.png`);
    await page.screenshot({ path, fullPage: true, timeout: 120_000 });
    console.log(path);
  }
}

/**
 * @param {Page} page
 * @param {string} request a stories file, and optionally `:Name,Name`
 * @param {(where: string) => void} report
 */
async function shootFile(page, request, report) {
  const [file = '', wanted] = request.split(/(?<=\.tsx):/);
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const dir = tempDir('stories');
  await bundleStories(resolve(file), dir);
  const server = await serve(folder('/', dir));
  try {
    for (const name of wanted?.split(',') ?? (await openStory(page, server.origin, ''))) {
      const names = await openStory(page, server.origin, name);
      if (!names.includes(name)) throw new Error(`There is no story ${name}, only ${names.join(', ')}.`);
      await shoot(page, `${basename(file, SUFFIX)}-${name}`);
      report(`${file}:${name}`);
    }
  } finally {
    // An animating story would take the CPU from the next bundle.
    await page.goto('about:blank');
    await server.close();
  }
}

const browser = await launchChromium({ flags: options.flag });
const page = await browser.newPage({
  viewport: { width: Number(options.width), height: Number(options.height) },
  deviceScaleFactor: Number(options.dpr),
  colorScheme: options.theme === 'light' ? 'light' : 'dark',
});
const problems = collectProblems(page);

/** @param {string} where */
function report(where) {
  for (const problem of new Set(problems.splice(0))) {
    console.error(`${where}: ${problem}`);
    process.exitCode = 1;
  }
}

for (const request of positionals.length > 0 ? positionals : allStoryFiles()) {
  await shootFile(page, request, report).catch((error) => problems.push(error.message));
  report(request);
}
await browser.close();
