import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../tooling/lib/chromium.js';
import { tempDir } from '../../tooling/lib/temp.js';
import { openPage } from '../page-harness.js';
import { UPRIGHT } from '../quadrants.js';

declare const kit: any;

/** Playwright has every page count as visible, so this browser is driven by plain DevTools messages. */
async function openTab() {
  const { origin, browser } = await openPage(new URL('./entry.tsx', import.meta.url));
  await browser.close();
  const { executablePath, args } = chromiumLaunchOptions();
  const own = ['--headless', '--no-sandbox', '--remote-debugging-pipe', `--user-data-dir=${tempDir('tab')}`];
  const child = spawn(executablePath, [...args, ...own, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  onTestFinished(async () => void (child.kill() && (await once(child, 'close'))));

  const answers = new EventEmitter();
  let unread = '';
  let lastId = 0;
  child.stdio[4].on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const { id, result } of messages.map((message) => JSON.parse(message))) answers.emit(`${id}`, result);
  });
  const send = async (method: string, params: object, sessionId?: string) => {
    (child.stdio[3] as Writable).write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return (await once(answers, `${lastId}`))[0];
  };

  const { targetId } = await send('Target.createTarget', { url: origin });
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
  const evaluate = async (run: () => unknown) => {
    const call = { expression: `(${run})()`, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await send('Runtime.evaluate', call, sessionId);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  };
  await expect.poll(() => evaluate(() => 'kit' in window), { timeout: 20_000 }).toBe(true);
  return { page: { evaluate }, hide: () => send('Target.createTarget', { url: 'about:blank' }) };
}

test('in a hidden tab a stream keeps coming, and snapshots and exports finish', async () => {
  const { page, hide } = await openTab();
  await page.evaluate(async () => {
    const { h, root, WebGLCanvas, WebcamTexture, RectShape } = kit;
    const handle = await new Promise((ref) => {
      const ticking = h(RectShape, {
        x: 0,
        y: 0,
        width: 8,
        height: 8,
        color: ({ time }) => `hsl(${time * 300} 100% 50%)`,
      });
      const camera = h(WebcamTexture, { ref: (video) => void (kit.camera = video) });
      root.render(h(WebGLCanvas, { ref: (it) => void ref(it), style: { width: 160, height: 120 } }, camera, ticking));
    });
    kit.handle = handle;
    kit.seen = [];
    kit.uploads = 0;
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...args) {
      if (args.at(-1) === kit.camera) kit.uploads++;
      texImage2D.apply(this, args);
    };
    const [track] = kit.handle.captureStream().getVideoTracks();
    const paper = new OffscreenCanvas(160, 120).getContext('2d', { willReadFrequently: true });
    const write = (frame: VideoFrame) => {
      paper.drawImage(frame, 0, 0);
      frame.close();
      const pixels = paper.getImageData(0, 0, 160, 120);
      kit.seen.push({ corner: pixels.data.slice(0, 3).join(), colors: kit.quadrantsOf(pixels) });
    };
    new window['MediaStreamTrackProcessor']({ track }).readable.pipeTo(new WritableStream({ write }));
  });
  const poll = (read: () => unknown) => expect.poll(() => page.evaluate(read), { timeout: 20_000 });
  await poll(() => kit.seen.at(-1)?.colors).toBe(UPRIGHT);
  await hide();
  await poll(() => document.visibilityState).toBe('hidden');

  // The page's own timers now fire once a second, so what comes between two of them is the worker's doing.
  await delay(500);
  const during = await page.evaluate(async () => {
    Object.assign(kit, { seen: [], uploads: 0 });
    for (let i = 0; i < 2; i++) await new Promise((resolve) => setTimeout(resolve, 1000));
    return { seen: kit.seen, uploads: kit.uploads };
  });
  expect(new Set(during.seen.map(({ corner }) => corner)).size).toBeGreaterThan(8);
  expect(new Set(during.seen.map(({ colors }) => colors))).toEqual(new Set([UPRIGHT]));
  expect(during.uploads).toBeGreaterThan(8);

  const made = await page.evaluate(async () => {
    const { h, handle, renderToVideo, VideoTexture, quadrantsOf } = kit;
    const video = await renderToVideo(h(VideoTexture, { src: '/fixtures/frames-sound.mp4' }), { duration: 1 });
    return [quadrantsOf(await handle.readPixels({ width: 'source', mirror: false })), video.type, document.hidden];
  });
  expect(made).toEqual([UPRIGHT, 'video/mp4', true]);
});
