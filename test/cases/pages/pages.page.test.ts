import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { openPage, type PageOptions } from '../../page-harness.js';
import { pixelAt, type Pixels } from '../../pixels.js';
import { colorName, quadrantsOf, UPRIGHT } from '../../quadrants.js';

const INVERTED = 'cyan magenta yellow black';
const poll = (read: () => unknown) => expect.poll(read, { timeout: 20_000 });

async function open(name: string, state = 'ready', options?: PageOptions) {
  const opened = await openPage(new URL('./entry.tsx', import.meta.url), { search: `?${name}`, ...options });
  await opened.page.waitForSelector(`[data-state=${state}]`);
  return { ...opened, told: () => opened.page.evaluate(() => window['told']) };
}

/** What the screen really shows there, in its own pixels. */
async function look(page: Page, width = 64, height = 48): Promise<Pixels> {
  const png = await page.screenshot({ clip: { x: 0, y: 0, width, height } });
  const { data, ...size } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array['fromBase64'](base64)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const bytes = new Uint8Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data);
    return { width: bitmap.width, height: bitmap.height, data: bytes['toBase64']() };
  }, png.toString('base64'));
  return { ...size, data: Buffer.from(data, 'base64') };
}

test('with a limit of 8 contexts, 200 canvases show their own pictures, and again after being evicted', async () => {
  const { page } = await open('crowd', 'ready', { flags: ['--max-active-webgl-contexts=8'] });
  const count = (state: string) => page.locator(`[data-state=${state}]`).count();
  const expectOwnPictures = async () => {
    await poll(() => count('ready')).toBe(200);
    const screen = await look(page, 1280, 720);
    const boxes = await page.$$eval('[data-state]', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const colors = boxes.map(({ x, y }) => pixelAt(screen, x + 5, y + 5));
    expect(colors).toEqual(boxes.map((_, index) => [index, 255 - index, 128, 255]));
  };
  await expectOwnPictures();

  await page.evaluate(() => {
    window['foreign'] = Array.from({ length: 8 }, () => document.createElement('canvas').getContext('webgl2'));
  });
  await poll(() => count('fallback')).toBeGreaterThan(0);
  await expectOwnPictures();
});

test('with no WebGL the stand-in shows, is found by role and name, and follows live props', async () => {
  const { page, problems, told } = await open('inverted', 'fallback', { flags: ['--disable-webgl2'] });
  await poll(async () => quadrantsOf(await look(page))).toBe(INVERTED);
  await page.getByRole('img', { name: 'Quadrants' }).hover();
  await poll(async () => quadrantsOf(await look(page))).toBe(UPRIGHT);
  // Scrolling away and back is not another failure.
  for (const margin of ['500vh', '']) {
    await page.$eval('[data-state]', (root, margin) => (root.style.marginTop = margin), margin);
    await page.waitForTimeout(150);
  }
  expect([await told(), problems]).toEqual([['no-webgl'], []]);
});

test('it works under a policy with no unsafe-eval, blob: or inline style sheets', async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const { page, problems, told } = await open('everything', 'ready', { headers });
  expect(quadrantsOf(await look(page))).toBe(INVERTED);
  expect([await told(), problems]).toEqual([[], []]);
});

test('an image still works where the policy lets only elements load it', async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'; connect-src 'none'" };
  const { page, told } = await open('inverted', 'ready', { headers });
  expect([quadrantsOf(await look(page)), await told()]).toEqual([INVERTED, []]);
});

test('when autoplay is refused the poster stays, the state is reported, and a click starts it', async () => {
  const options = { without: ['--autoplay-policy'], flags: ['--autoplay-policy=document-user-activation-required'] };
  const { page } = await openPage(new URL('./entry.tsx', import.meta.url), { search: '?sound', ...options });
  // Playwright's own evaluation counts as a gesture.
  const session = await page.context().newCDPSession(page);
  const told = async () =>
    (await session.send('Runtime.evaluate', { expression: 'told', returnByValue: true })).result.value;
  await poll(told).toEqual(expect.arrayContaining(['blocked', 'autoplay-blocked']));
  await page.waitForSelector('[data-state=ready]');
  expect(quadrantsOf(await look(page))).toBe(UPRIGHT);
  await page.mouse.click(300, 300);
  await poll(told).toContain('playing');
  await poll(async () => colorName(await look(page), 0.05, 0.25)).toBe('black');
});

test('reduced motion, switched on while mounted, leaves a still frame and not a blank', async () => {
  const { page, told } = await open('moving');
  const drawsInAWhile = async () => -(await told()).length + (await page.waitForTimeout(300).then(told)).length;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await poll(drawsInAWhile).toBe(0);
  expect(await page.$eval('video', (video) => video.paused)).toBe(true);
  expect(quadrantsOf(await look(page))).toBe(UPRIGHT);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await poll(drawsInAWhile).toBeGreaterThan(0);
});

test('a touch makes a ripple, and a swipe or a wheel over it scrolls the page', async () => {
  const { page, told } = await open('ripple', 'ready', { context: { hasTouch: true } });
  const before = (await told()).length;
  await page.touchscreen.tap(100, 70);
  await poll(async () => (await told()).length).toBeGreaterThan(before + 3);

  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 100, y: 140 }] });
  for (const y of [120, 100, 90])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y }] });
  await poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await page.mouse.move(100, 20);
  await page.mouse.wheel(0, 400);
  await poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(400);
});

test('the pointer is mapped through a rotation', async () => {
  const { page, told } = await open('turned');
  await page.mouse.move(225, 100);
  await poll(async () => (await told()).at(-1)).toBe('0.25,0.25');
});

test('it scrolls, rounds its corners and stacks as any element does', async () => {
  const { page } = await open('stacked');
  await page.$eval('#root > div', (list) => list.scrollTo(0, 50));
  const colors = async (pixels = look(page, 100, 100)) =>
    Promise.all([0.03, 0.25, 0.5].map(async (at) => colorName(await pixels, at, at)));
  await poll(colors).toEqual(['white', 'red', 'blue']);
});

test('it stays sharp as the pixel ratio goes through 1, 1.25 and 2', async () => {
  const { page } = await open('stripes');
  const session = await page.context().newCDPSession(page);
  for (const ratio of [1.25, 2, 1]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 640 / ratio,
      height: 480,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    const across = () =>
      page.$eval('canvas', (canvas) => [
        canvas.width,
        ...canvas.getContext('2d').getImageData(canvas.width / 2 - 1, 5, 2, 1).data,
      ]);
    await poll(across).toEqual([80 * ratio, 255, 0, 0, 255, 0, 255, 0, 255]);
  }
});
