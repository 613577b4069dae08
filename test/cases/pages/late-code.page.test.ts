import { expect, test } from 'vitest';
import { openPage } from '../../page-harness.js';

const poll = (read: () => unknown) => expect.poll(read, { timeout: 20_000 });

/** Shows a picture on a fresh page, where the chunk whose name starts with `chunk` waits for `release`. */
async function openWithout(chunk: string, name: string, props?: object) {
  const { page } = await openPage(new URL('./late-code-entry.tsx', import.meta.url));
  const pattern = `**/${chunk}-*.js`;
  let release: (outcome: 'continue' | 'abort') => void;
  const released = new Promise<'continue' | 'abort'>((resolve) => (release = resolve));
  await page.route(pattern, async (route) => route[await released]());
  await Promise.all([
    page.waitForRequest(pattern),
    page.evaluate(([name, props]) => window['show'](name, props), [name, props] as const),
  ]);
  return { page, release, told: () => page.evaluate(() => window['told']) };
}

test("the user's element is muted before it is played, however late the code for it comes", async () => {
  const { page, release, told } = await openWithout('video-care', 'element');
  await page.waitForFunction(() => window['video'].readyState > 2);
  release('continue');
  await page.waitForSelector('[data-state=ready]');
  await poll(told).toEqual(['silent']);
});

test('the first snapshot of an HDR video has the colours of any later one', async () => {
  const { page, release } = await openWithout('video-care', 'hdr');
  const corner = () =>
    page.evaluate(async () => [...(await window['canvas'].current.readPixels()).data.slice(1100, 1104)]);
  const first = corner();
  await page.waitForTimeout(500);
  release('continue');
  await page.waitForTimeout(500);
  expect(await first).toEqual(await corner());
});

test('an HDR video is not drawn before the code that tone-maps it', async () => {
  const { page, release } = await openWithout('video-care', 'hdr');
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window['draws'])).toBeUndefined();
  release('continue');
  await page.waitForSelector('[data-state=ready]');
});

test('maxFps holds from the first frame', async () => {
  const { page } = await openWithout('upkeep', 'ripple', { maxFps: 1 });
  await page.waitForTimeout(700);
  expect(await page.evaluate(() => window['draws'] ?? 0)).toBeLessThan(3);
});

test('a canvas that cannot be invalidated, as the code for that did not load, says so', async () => {
  const { page, release, told } = await openWithout('upkeep', 'paper');
  await page.waitForSelector('[data-state=ready]');
  release('abort');
  await page.evaluate(() => window['canvas'].current.invalidate());
  await poll(told).toEqual(['load-failed']);
});

test('a chunk that failed to load is asked for again, and the picture then comes', async () => {
  const { page, release, told } = await openWithout('upkeep', 'ripple', { maxFps: 30 });
  release('abort');
  await page.waitForSelector('[data-state=fallback]');
  await page.unrouteAll();
  await page.waitForSelector('[data-state=ready]');
  expect(await told()).toEqual(['load-failed']);
});
