import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page } from 'playwright';
import { expect, test } from 'vitest';
import { tempDir } from '../../tooling/lib/temp.js';
import { openPage } from '../page-harness.js';
import { pixelAt, psnr } from '../pixels.js';
import { frameIndexOf } from '../quadrants.js';

declare const kit: any;

const TYPES = ['video/mp4', 'video/webm'];
const folder = tempDir('export');
const open = () => openPage(new URL('./entry.tsx', import.meta.url));

const ffmpeg = (...words: string[]) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...words], { maxBuffer: 2 ** 30 });

function probe(file: string, entries: string) {
  const words = ['-v', 'error', '-select_streams', 'v', '-show_entries', entries, '-of', 'json', file];
  return JSON.parse(execFileSync('ffprobe', words, { encoding: 'utf8' }));
}

function framesIn(file: string, width: number, height: number) {
  const scaling = ['-vf', `scale=${width}:${height}:flags=bilinear+accurate_rnd+full_chroma_int`];
  const bytes = ffmpeg('-i', file, '-fps_mode', 'passthrough', ...scaling, '-f', 'rawvideo', '-pix_fmt', 'rgba', '-');
  const size = width * height * 4;
  return Array.from({ length: bytes.length / size }, (_, i) => ({
    width,
    height,
    data: bytes.subarray(i * size, (i + 1) * size),
  }));
}

/** The seconds at which the sound starts after a silence. */
function beepsIn(file: string): number[] {
  const bytes = ffmpeg('-i', file, '-af', 'aresample=48000:async=1:first_pts=0', '-ac', '1', '-f', 'f32le', '-');
  const loud = Array.from({ length: bytes.length / 4 }, (_, i) => i).filter(
    (i) => Math.abs(bytes.readFloatLE(4 * i)) > 0.1,
  );
  return loud.filter((at, i) => !i || at - loud[i - 1] > 4800).map((at) => at / 48_000);
}

/** Renders one component, and returns the path of the file. */
async function render(page: Page, name: string, props: object, options: object): Promise<string> {
  const base64 = await page.evaluate(
    async (given) => {
      const blob = await kit.renderToVideo(kit.h(kit[given.name], given.props), given.options);
      return new Uint8Array(await blob.arrayBuffer())['toBase64']();
    },
    { name, props, options },
  );
  const file = join(folder, 'rendered');
  writeFileSync(file, Buffer.from(base64, 'base64'));
  return file;
}

const dataUrl = (file: string) => `data:video/mp4;base64,${readFileSync(file).toString('base64')}`;

test.each(TYPES)('%s has duration × fps frames, each from its time, and its sound within one', async (type) => {
  const { page, problems } = await open();
  for (const [fps, duration, beeps] of [
    [30, 2, [0.5, 1, 1.5]],
    [60, 1.2, [0.5, 1]],
    [24, 3.25, [0.5, 1, 1.5, 2.5, 3]],
    [30000 / 1001, 1.001, [0.5]],
  ] as const) {
    const file = await render(page, 'VideoTexture', { src: '/fixtures/frames-sound.mp4' }, { type, fps, duration });
    const times = Array.from({ length: Math.round(duration * fps) }, (_, index) => index / fps);
    expect(framesIn(file, 160, 120).map(frameIndexOf)).toEqual(times.map((time) => Math.floor(time * 30 + 0.018) % 60));
    const { frames } = probe(file, 'frame=pts_time');
    expect(Math.max(...times.map((time, index) => Math.abs(frames[index].pts_time - time)))).toBeLessThan(0.001);
    const heard = beepsIn(file).filter((time) => time < duration - 0.01);
    expect(heard).toHaveLength(beeps.length);
    expect(Math.max(...heard.map((time, index) => Math.abs(time - beeps[index])))).toBeLessThan(1 / fps);
  }
  expect(problems).toEqual([]);
});

test.each(TYPES)('%s has the right colours, and says that they are BT.709', async (type) => {
  const { page } = await open();
  for (const color of [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [200, 140, 110],
    [40, 40, 40],
    [255, 255, 255],
  ]) {
    const file = await render(
      page,
      'ColorTexture',
      { color: `rgb(${color})` },
      { type, width: 162, height: 90, duration: 0.1 },
    );
    expect(probe(file, 'stream=color_space,color_range').streams).toEqual([
      { color_space: 'bt709', color_range: 'tv' },
    ]);
    const last = framesIn(file, 162, 90)[2];
    const errorAt = (x: number, y: number) =>
      Math.max(...color.map((level, i) => Math.abs(pixelAt(last, x, y)[i] - level)));
    expect(errorAt(80, 45)).toBeLessThanOrEqual(3);
    // The H.264 encoder pads a picture to whole blocks with black, which rings into its last pixels.
    expect(errorAt(161, 89)).toBeLessThanOrEqual(24);
  }
});

test.each(TYPES)('a recording as %s has the right colours', async (type) => {
  const { page } = await open();
  const color = [30, 200, 60];
  const base64 = await page.evaluate(
    async ({ type, color }) => {
      const picture = kit.h(kit.ColorTexture, { color: `rgb(${color})` });
      const style = { width: 1280, height: 720 };
      const handle = await new Promise((ref) => kit.root.render(kit.h(kit.WebGLCanvas, { ref, style }, picture)));
      const blob = await kit.record(handle, { type, duration: 0.5 }).finished;
      return new Uint8Array(await blob.arrayBuffer())['toBase64']();
    },
    { type, color },
  );
  const file = join(folder, 'recorded');
  writeFileSync(file, Buffer.from(base64, 'base64'));
  // Players guess the matrix of a file that does not name it, and for this size they guess BT.709.
  expect(probe(file, 'stream=color_space').streams[0].color_space).toMatch(/bt709|smpte170m|bt470bg/);
  const pixel = pixelAt(framesIn(file, 16, 9).at(-1), 8, 4);
  expect(Math.max(...color.map((level, i) => Math.abs(pixel[i] - level)))).toBeLessThanOrEqual(4);
});

test.each([
  ['B-frames at 25 fps', ['-bf', '3'], []],
  ['pixels that are not square', ['-aspect', '2:1'], []],
  ['a rotation tag', [], ['-metadata:s:v', 'rotate=90']],
  ['the opposite rotation tag', [], ['-metadata:s:v', 'rotate=270']],
])('a source with %s comes out as ffmpeg shows it', async (_, encoding, tags) => {
  const [plain, source] = [join(folder, 'plain.mp4'), join(folder, 'source.mp4')];
  const tagged = ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-pix_fmt', 'yuv420p'];
  ffmpeg('-f', 'lavfi', '-i', 'testsrc2=s=320x240:r=25:d=1', ...tagged, ...encoding, plain);
  ffmpeg('-i', plain, '-c', 'copy', ...tags, source);
  const { page } = await open();
  const file = await render(page, 'VideoTexture', { src: dataUrl(source) }, { fps: 25, quality: 1 });
  const [{ width, height }] = probe(file, 'stream=width,height').streams;
  expect(width / height).toBe(tags.length ? 3 / 4 : encoding.includes('-aspect') ? 2 : 4 / 3);
  const [ours, theirs] = [framesIn(file, 80, 60), framesIn(source, 80, 60)];
  expect(ours).toHaveLength(25);
  for (const [index, frame] of ours.entries()) {
    const decibels = theirs.map((other) => psnr(frame, other));
    expect([decibels.indexOf(Math.max(...decibels)), decibels[index] > 28]).toEqual([index, true]);
  }
});

test.each([
  ['BT.709', 'bt709', 'tv', 'libx264'],
  ['BT.709 in full range', 'bt709', 'pc', 'libx264'],
  ['BT.601', 'smpte170m', 'tv', 'libx264'],
  ['BT.709 as VP9 of an odd size', 'bt709', 'tv', 'libvpx-vp9'],
])('a source in %s keeps its strongest colours', async (_, matrix, range, codec) => {
  const source = join(folder, 'bars.mp4');
  const size = codec === 'libx264' ? '320x240' : '321x241';
  const convert = `format=rgb24,scale=${size}:flags=accurate_rnd:out_color_matrix=${matrix}:out_range=${range}`;
  const tags = ['-colorspace', matrix, '-color_range', range, '-color_primaries', 'bt709', '-color_trc', 'bt709'];
  const encoding = ['-vf', convert, ...tags, '-pix_fmt', 'yuv420p', '-c:v', codec, '-crf', '4'];
  ffmpeg('-f', 'lavfi', '-i', 'pal100bars=s=320x240:r=30:d=0.1', ...encoding, source);
  const { page, problems } = await open();
  const file = await render(page, 'VideoTexture', { src: dataUrl(source) }, { quality: 1 });
  const [ours, theirs] = [framesIn(file, 80, 60)[2], framesIn(source, 80, 60)[2]];
  for (let x = 5; x < 80; x += 10) {
    const errors = pixelAt(ours, x, 30).map((level, i) => Math.abs(level - pixelAt(theirs, x, 30)[i]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(3);
  }
  expect(problems).toEqual([]);
});

test.each([
  ['H.264 with no colour tags', ['-pix_fmt', 'yuv420p'], 'mp4'],
  ['VP8', ['-c:v', 'libvpx'], 'webm'],
  [
    'HDR',
    '-c:v libvpx-vp9 -pix_fmt yuv420p10le -colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67'.split(
      ' ',
    ),
    'webm',
  ],
])('a source in %s has the colour that a <video> shows', async (_, encoding, extension) => {
  const source = join(folder, `flat.${extension}`);
  ffmpeg('-f', 'lavfi', '-i', 'color=0x50c878:s=320x240:d=0.2', ...encoding, source);
  const { page } = await open();
  const shown = await page.evaluate(async (src) => {
    const video = Object.assign(document.createElement('video'), { src });
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    const paper = new OffscreenCanvas(1, 1).getContext('2d');
    paper.drawImage(video, 0, 0);
    return [...paper.getImageData(0, 0, 1, 1).data];
  }, dataUrl(source));
  const [frame] = framesIn(await render(page, 'VideoTexture', { src: dataUrl(source) }, {}), 8, 6);
  expect(Math.max(...shown.map((level, i) => Math.abs(pixelAt(frame, 4, 3)[i] - level)))).toBeLessThanOrEqual(4);
});

/** The resident megabytes of all the browser's processes, once garbage has been collected. */
async function megabytesOf(browser: Browser, page: Page): Promise<() => Promise<number>> {
  const system = await browser.newBrowserCDPSession();
  return async () => {
    await page.requestGC();
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const sizes = processInfo.map(({ id }) =>
      /RssAnon:\s*(\d+)[^]*RssShmem:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8')),
    );
    return sizes.reduce((sum, [, own, shared]) => sum + +own + +shared, 0) / 1024;
  };
}

test('memory for a clip ten times as long grows only by the file', async () => {
  const { page, browser } = await open();
  await page.exposeFunction('megabytes', await megabytesOf(browser, page));
  const renderFor = (duration: number) =>
    page.evaluate(async (duration) => {
      let held: Promise<number>;
      const onProgress = (share: number) => share > 0.9 && (held ??= window['megabytes']());
      const video = kit.h(kit.VideoTexture, { src: '/fixtures/frames-sound.mp4' });
      const { size } = await kit.renderToVideo(video, { width: 480, duration, onProgress });
      return { held: await held, file: size / 2 ** 20 };
    }, duration);
  await renderFor(5);
  const [short, long] = [await renderFor(5), await renderFor(50)];
  console.log('Megabytes for 5 and 50 seconds:', short, long);
  // The frames that the long one has more of come to 330 MB.
  expect(long.held - short.held).toBeLessThan(long.file + 40);
});

test('fifty calls of renderToBlob in a row hold memory flat', async () => {
  const { page, browser } = await open();
  const megabytes = await megabytesOf(browser, page);
  const heldAfter = async (calls: number) => {
    await page.evaluate(async (calls) => {
      const picture = kit.h(kit.BlurFilter, { radius: 4 }, kit.h(kit.ImageTexture, { src: '/media/street.webp' }));
      for (let i = 0; i < calls; i++) await kit.renderToBlob(picture, { width: 1000, type: 'image/jpeg' });
    }, calls);
    await delay(1500);
    return megabytes();
  };
  const [before, after] = [await heldAfter(15), await heldAfter(50)];
  console.log('Megabytes before and after:', before, after);
  // One picture that was kept from each call would come to over 100 MB.
  expect(after - before).toBeLessThan(40);
});
