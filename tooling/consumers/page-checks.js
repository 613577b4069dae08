import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { runnerImport } from 'vite';
import { fromRoot } from '../lib/paths.js';

/** @typedef {import('playwright').Page} Page */
/** @typedef {import('playwright').Locator} Locator */

/** Hides stand-ins and overlays, so that only what WebGL drew can pass a check. */
const ONLY_CANVASES = '[data-state] :not(canvas) { visibility: hidden !important } canvas { visibility: visible }';
const NETWORK_DELAY_MS = 300;

/** @param {Locator} box */
async function drawnPicture(box) {
  const { width, height, data } = PNG.sync.read(await box.screenshot({ style: ONLY_CANVASES }));
  /**
   * @param {number} x from 0 to 1
   * @param {number} y
   */
  const colourAt = (x, y) => {
    const index = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
    return [...data.subarray(index, index + 3)];
  };
  return { data, colourAt };
}

async function dracoModel() {
  /** @type {{ module: { writeDraco(): Promise<{ glb(): Blob }> } }} */
  const { module } = await runnerImport(fromRoot('test/gltf-compressed.ts'));
  return Buffer.from(await (await module.writeDraco()).glb().arrayBuffer());
}

/**
 * Answers late, as a real network does, so that the page paints before its scripts and media come and a shift shows.
 * The first example's video is one with known colours.
 * @param {Page} page
 */
export async function prepareNetwork(page) {
  await page.route(/\.(js|mp4|jpg|webp)(\?|$)/, (route) => sleep(NETWORK_DELAY_MS).then(() => route.fallback()));
  await page.route('**/flower.mp4', (route) => route.fulfill({ path: fromRoot('test/fixtures/quadrants.mp4') }));
  await page.route('**/draco.glb', async (route) => route.fulfill({ body: await dracoModel() }));
}

/** @param {Page} page */
export async function drawsEveryCanvas(page) {
  const boxes = page.locator('[data-state]');
  await boxes.first().waitFor();
  for (const [index, box] of (await boxes.all()).entries()) {
    await box.scrollIntoViewIfNeeded();
    await box.and(page.locator('[data-state="ready"]')).waitFor();
    const { colourAt } = await drawnPicture(box);
    const diagonal = [0.2, 0.4, 0.6, 0.8].map((at) => String(colourAt(at, at)));
    assert(new Set(diagonal).size > 1, `Canvas ${index + 1} is blank.`);
  }
}

/** @param {Page} page */
export async function keepsItsLayout(page) {
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON().value);
  });
  assert(shifts.length === 0, `The layout shifted, with scores of ${shifts.join(', ')}.`);
}

/** @param {Page} page */
export async function ripplesQuadrants(page) {
  const box = page.locator('[data-state]');
  const first = await drawnPicture(box);
  const seen = [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => first.colourAt(x, y)));
  const channels = seen.map((colour) => colour.map((level) => Number(level > 127)).join(''));
  assert.deepEqual(channels, ['100', '010', '001', '111'], `Wanted red, green, blue, white; saw ${seen.join(' | ')}.`);
  // The video's frames are all alike, so only the ripple can change the picture.
  await sleep(300);
  assert(!first.data.equals((await drawnPicture(box)).data), 'The ripple stands still.');
}

/**
 * The size budget counts only what the page itself names, so that must be enough to draw, on a phone too.
 * @param {Page} page
 */
export async function ripplesWithItsFirstScript(page) {
  const html = await (await fetch(page.url())).text();
  const isOnDemand = (/** @type {URL} */ { pathname }) => pathname.endsWith('.js') && !html.includes(pathname);
  // These requests are never answered.
  await page.route(isOnDemand, () => {});
  for (const width of [1100, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await page.reload();
    await drawsEveryCanvas(page);
    await ripplesQuadrants(page);
  }
}

/** @param {Page} page */
export async function rendersOnTheServer(page) {
  const html = await (await fetch(page.url())).text();
  const [onServer, withStandIn] = await page.evaluate((text) => {
    const served = new DOMParser().parseFromString(text, 'text/html');
    return ['[data-state]', '[data-state]:has(img, video)'].map((selector) => served.querySelectorAll(selector).length);
  }, html);
  assert.equal(onServer, await page.locator('[data-state]').count(), "The server's HTML lacks a canvas.");
  assert.equal(withStandIn, onServer, "A canvas in the server's HTML has no stand-in.");
}
