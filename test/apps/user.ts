import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import type { Locator, Page } from 'playwright';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { openPage, type PageOptions } from '../page-harness.js';

const PATIENCE = 40_000;

/** Opens an app on a phone's screen, which is also the cheapest to draw. */
export async function openApp(name: string, options: PageOptions = {}) {
  const opened = await openPage(new URL('./page.tsx', import.meta.url), {
    search: `?${name}`,
    context: { viewport: { width: 360, height: 640 } },
    ...options,
  });
  opened.page.setDefaultTimeout(PATIENCE);
  // The page's own request for an icon is none of the app's doing.
  const complaints = () => opened.problems.filter((problem) => !problem.includes('favicon'));
  return { ...opened, complaints };
}

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE });

/** The pixels that a person sees in an element. */
export const look = async (element: Locator) => PNG.sync.read(await element.screenshot());

/** The mean difference of two pictures of one size, in levels. */
export const difference = (one: PNG, other: PNG) =>
  one.data.reduce((sum, level, at) => sum + Math.abs(level - other.data[at]), 0) / one.data.length;

export async function downloadFrom(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.press('Enter')]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** What axe finds in both themes, and whether the page is wider than the screen. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)));
  }
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push('too wide');
  return faults;
}
