// Writes stories/media from the Debian packages named in its CREDITS.md. Needs apt, ffmpeg and ImageMagick.
import { fileURLToPath } from 'node:url';
import { unpack } from './debian.mjs';
import { greenScreenClip, saveCutout, stereoPair } from './flowers.mjs';
import { cover } from './picture.mjs';
import { skylineClip } from './skyline-clip.mjs';
import { convert, encodeFrames, h264, savePixels, words } from './tools.mjs';

const backgrounds = unpack('budgie-backgrounds', '3.0-1');
const planets = unpack('xplanet-images', '1.3.1-3');
const photograph = (name) => `${backgrounds}/usr/share/backgrounds/budgie/${name}.jpg`;

const webp = (quality) => words(`-strip -quality ${quality} -define webp:method=6 -define webp:use-sharp-yuv=1`);
const jpeg = (quality) => words(`-strip -quality ${quality} -sampling-factor 2x2 -interlace Plane`);

const PHOTOS = [
  { file: 'dunes.webp', source: 'extreme-desert-hike', width: 1920, height: 1280, format: webp(88) },
  { file: 'lake.webp', source: 'lake-sherburne', width: 1280, height: 720, format: webp(82) },
  { file: 'flowers.webp', source: 'blue-periwinkle', width: 1280, height: 853, format: webp(92) },
  { file: 'colosseum.webp', source: 'roman-colosseum', width: 1280, height: 720, format: webp(82) },
  { file: 'street.webp', source: 'beacon-street-sunset', width: 1280, height: 720, format: webp(86) },
  { file: 'osprey.webp', source: 'perched-osprey', width: 1280, height: 720, format: webp(82) },
];

const steps = {
  photos() {
    for (const { file, source, width, height, format } of PHOTOS) {
      convert(photograph(source), cover(width, height), words('-unsharp 0x0.6+0.5+0.01'), format, file);
    }
  },
  earth() {
    convert(`${planets}/usr/share/xplanet/images/earth.jpg`, webp(80), 'earth.webp');
  },
  async clip() {
    const clip = skylineClip(photograph('singaporean-cityscape'));
    savePixels({ ...clip, pixels: clip.drawFrame(0) }, jpeg(76), 'clip-poster.jpg');
    await encodeFrames(clip, h264(25.3), words('-preset veryslow -aq-mode 3 -refs 4 clip.mp4'));
  },
  async cutout() {
    saveCutout(photograph('blue-periwinkle'), webp(90), 'cutout.webp');
    await encodeFrames(greenScreenClip('cutout.webp'), h264(23), words('-preset slow green-screen.mp4'));
  },
  stereo() {
    const [left, right] = stereoPair(photograph('blue-periwinkle'));
    savePixels(left, jpeg(85), 'stereo-left.jpg');
    savePixels(right, jpeg(85), 'stereo-right.jpg');
  },
};

process.chdir(fileURLToPath(new URL('../../stories/media', import.meta.url)));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(steps);
for (const name of chosen) {
  if (!Object.hasOwn(steps, name)) throw new Error(`"${name}" is not one of ${Object.keys(steps).join(', ')}.`);
  await steps[name]();
}
