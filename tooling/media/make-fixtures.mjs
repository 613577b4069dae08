// Writes test/fixtures, whose README says what each file holds. Needs ffmpeg and ImageMagick.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BT709, FPS, convert, encodeFrames, ffmpeg, h264, paint, savePixels, words } from './tools.mjs';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];
const WHITE = [255, 255, 255];
const grey = (level) => [level, level, level];

const QUADRANT_COLORS = [RED, GREEN, BLUE, WHITE];
const QUADRANT_ALPHAS = [255, 170, 85, 0].map(grey);
const WIDTH = 160;
const HEIGHT = 120;
const FRAME_COUNT = 2 * FPS;
const INDEX_BITS = 8;
const CLICK_TIMES = [0.5, 1, 1.5];
const CLICK_SECONDS = 0.01;
const TWO_KEYFRAMES_A_SECOND = words(`-g ${FPS / 2} -sc_threshold 0`);

const quadrants = (colors, width, height) => (x, y) => colors[(y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1)];
const picture = (width, height, colorAt) => ({ width, height, pixels: paint(width, height, colorAt) });

function stillClip(width, height, colorAt, count = FRAME_COUNT) {
  return { width, height, count, drawFrame: () => paint(width, height, colorAt) };
}

async function makeQuadrantClips() {
  const color = quadrants(QUADRANT_COLORS, WIDTH, HEIGHT);
  const alpha = quadrants(QUADRANT_ALPHAS, WIDTH, HEIGHT);
  const beside = (x, y) => (x < WIDTH ? color(x, y) : alpha(x - WIDTH, y));
  const below = (x, y) => (y < HEIGHT ? color(x, y) : alpha(x, y - HEIGHT));
  await encodeFrames(stillClip(WIDTH, HEIGHT, color), h264(10), TWO_KEYFRAMES_A_SECOND, 'quadrants.mp4');
  await encodeFrames(stillClip(WIDTH, HEIGHT, color), BT709, words('-c:v libvpx-vp9 -lossless 1 quadrants.webm'));
  await encodeFrames(stillClip(2 * WIDTH, HEIGHT, beside), h264(10), 'alpha-beside.mp4');
  await encodeFrames(stillClip(WIDTH, 2 * HEIGHT, below), h264(10), 'alpha-below.mp4');
  ffmpeg(
    words(`-i quadrants.webm -vf eq=brightness=-0.15:saturation=0.5 -frames:v 2 -fflags +bitexact -c:v libvpx-vp9
      -pix_fmt yuv420p10le -colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67 hlg.webm`),
  );
  mkdirSync('hls', { recursive: true });
  ffmpeg(
    words(`-i quadrants.mp4 -c copy -fflags +bitexact -f hls -hls_time 1 -hls_playlist_type vod -hls_segment_type fmp4
      -hls_fmp4_init_filename init.mp4 -hls_segment_filename hls/segment-%d.m4s hls/quadrants.m3u8`),
  );
}

async function makeNumberedClips() {
  const bitAt = (x) => INDEX_BITS - 1 - Math.floor((x * INDEX_BITS) / WIDTH);
  const drawFrame = (index) => paint(WIDTH, HEIGHT, (x) => grey(255 * ((index >> bitAt(x)) & 1)));
  const clip = { width: WIDTH, height: HEIGHT, count: FRAME_COUNT, drawFrame };
  await encodeFrames(clip, h264(18), TWO_KEYFRAMES_A_SECOND, 'frames.mp4');

  const gate = CLICK_TIMES.map((time) => `between(t,${time},${time + CLICK_SECONDS})`).join('+');
  ffmpeg(
    words(`-i frames.mp4 -f lavfi -i aevalsrc='0.8*sin(2*PI*2000*t)*(${gate})':s=48000:d=${FRAME_COUNT / FPS}
      -c:v copy -c:a aac -b:a 48k -fflags +bitexact -movflags +faststart frames-sound.mp4`),
  );
}

function makeAnimations() {
  const redThenGreen = words('-size 16x16 -delay 10 xc:#f00 xc:#0f0 -strip');
  convert(redThenGreen, words('-loop 0 red-green.gif'));
  convert(redThenGreen, words('-loop 1 red-green-once.gif'));
  ffmpeg(words('-i red-green.gif -r 10 -c:v libwebp_anim -lossless 1 -loop 0 red-green.webp'));
  ffmpeg(words('-i red-green.gif -r 10 -pix_fmt rgb24 -f apng -plays 0 red-green.png'));
}

/** A JPEG APP1 segment holding a big-endian TIFF directory whose one entry is the orientation. */
function exifSegment(orientation) {
  const header = 'ffe1 0022 457869660000 4d4d002a00000008';
  const directory = `0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.from(`${header}${directory}`.replaceAll(' ', ''), 'hex');
}

function makeOrientedJpegs() {
  // Each turns the upright picture into what a camera stores for orientations 1 to 8.
  const turns = ['', '-flop', '-rotate 180', '-flip', '-transpose', '-rotate 270', '-transverse', '-rotate 90'];
  turns.forEach((turn, index) => {
    const file = `exif-${index + 1}.jpg`;
    convert(words(`quadrants.png ${turn} -strip -type TrueColor -sampling-factor 1x1 -quality 95 ${file}`));
    const jpeg = readFileSync(file);
    const afterJfif = 4 + jpeg.readUInt16BE(4);
    writeFileSync(file, Buffer.concat([jpeg.subarray(0, afterJfif), exifSegment(index + 1), jpeg.subarray(afterJfif)]));
  });
}

function makeSvgs() {
  const rectangles = QUADRANT_COLORS.map((color, index) => {
    return `  <rect x="${(index % 2) * 32}" y="${(index >> 1) * 24}" width="32" height="24" fill="rgb(${color})"/>\n`;
  }).join('');
  const svg = (size) => `<svg xmlns="http://www.w3.org/2000/svg"${size} viewBox="0 0 64 48">\n${rectangles}</svg>\n`;
  writeFileSync('quadrants.svg', svg(' width="64" height="48"'));
  writeFileSync('quadrants-no-size.svg', svg(''));
}

function makeDisc() {
  const size = 64;
  const radius = 24;
  const pixels = new Uint8ClampedArray(size * size * 4);
  for (let index = 0; index < size * size; index++) {
    const distance = Math.hypot((index % size) + 0.5 - size / 2, Math.floor(index / size) + 0.5 - size / 2);
    const alpha = Math.round(255 * (radius + 0.5 - distance));
    if (alpha > 0) pixels.set([...WHITE, alpha], index * 4);
  }
  savePixels({ width: size, height: size, pixels }, 'png32:disc.png');
}

process.chdir(fileURLToPath(new URL('../../test/fixtures', import.meta.url)));
savePixels(picture(64, 48, quadrants(QUADRANT_COLORS, 64, 48)), 'png24:quadrants.png');
savePixels(picture(256, 32, grey), 'png24:ramp.png');
await encodeFrames(stillClip(256, 32, grey, 1), h264(1), 'ramp.mp4');
await makeQuadrantClips();
await makeNumberedClips();
makeAnimations();
makeOrientedJpegs();
makeSvgs();
makeDisc();
writeFileSync('not-an-image.png', 'This is text, whatever the name of the file says.\n');
