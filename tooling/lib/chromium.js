import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';
import { writeFakeCamera } from './fake-camera.js';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const RENDERER_FLAGS = {
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  llvmpipe: ['--use-angle=gl-egl', '--ignore-gpu-blocklist'],
};

/** @typedef {{ renderer?: keyof typeof RENDERER_FLAGS, flags?: string[], without?: string[] }} ChromiumOptions */

/** @type {string | undefined} */
let cameraFile;

/** The browser named by `CHROME_PATH`, else one on PATH, else Playwright's own download, else undefined. */
export function findChromium() {
  const setting = process.env.CHROME_PATH;
  if (setting) {
    const named = which.sync(setting, { nothrow: true });
    if (!named) throw new Error(`CHROME_PATH is "${setting}", which is not a program. Correct it or unset it.`);
    return named;
  }
  const onPath = PROGRAM_NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return onPath ?? [chromium.executablePath()].find(existsSync);
}

/**
 * Playwright's launch options for a quiet, software-rendered Chromium with a known camera.
 * `flags` adds switches, and `without` leaves out default ones by name.
 * @param {ChromiumOptions} options
 */
export function chromiumLaunchOptions({ renderer = 'swiftshader', flags = [], without = [] } = {}) {
  cameraFile ??= writeFakeCamera();
  const defaults = [
    ...RENDERER_FLAGS[renderer],
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--autoplay-policy=no-user-gesture-required',
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${cameraFile}`,
  ];
  const kept = defaults.filter((flag) => !without.some((name) => flag.startsWith(name)));
  return { executablePath: findChromium(), args: [...kept, ...flags], ignoreDefaultArgs: without };
}

/** @param {ChromiumOptions} [options] */
export const launchChromium = (options) => chromium.launch(chromiumLaunchOptions(options));

/**
 * Returns a list that fills with the page's console errors and warnings, and its uncaught exceptions.
 * @param {import('playwright').Page} page
 */
export function collectProblems(page) {
  /** @type {string[]} */
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The software renderer remarks on every read of pixels, whoever asks for it.
    if (message.text().includes('GPU stall due to ReadPixels')) return;
    if (['error', 'warning'].includes(message.type())) problems.push(`${message.text()} ${message.location().url}`);
  });
  return problems;
}

/**
 * Waits until no canvas in the viewport is loading. Those outside it may rightly wait to be scrolled to.
 * @param {import('playwright').Page} page
 * @param {number} timeout milliseconds
 */
export async function waitForCanvases(page, timeout = 30_000) {
  const settled = () =>
    [...document.querySelectorAll('[data-state="loading"]')].every((canvas) => {
      const { top, bottom, left, right } = canvas.getBoundingClientRect();
      return top >= innerHeight || bottom <= 0 || left >= innerWidth || right <= 0;
    });
  await page.waitForFunction(settled, undefined, { timeout, polling: 50 });
}
