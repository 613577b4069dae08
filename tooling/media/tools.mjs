import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

export const FPS = 30;

const QUIET = ['-y', '-loglevel', 'error'];

/** Splits a run of command-line arguments, none of which holds a space. */
export const words = (text) => text.trim().split(/\s+/);

/** Runs a program to its end and returns what it printed. Nested lists of arguments are flattened. */
export function run(program, args, options) {
  return execFileSync(program, args.flat(Infinity).map(String), { maxBuffer: Infinity, ...options });
}

export const convert = (...args) => run('convert', args);
export const ffmpeg = (...args) => run('ffmpeg', [QUIET, args]);

/** Converts RGB to limited-range BT.709 4:2:0 and tags it so; left alone, ffmpeg writes untagged BT.601. */
export const BT709 = words(`
  -vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuv420p
  -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv -fflags +bitexact`);

// x264's output depends on the number of threads.
export const h264 = (crf) => [BT709, words(`-c:v libx264 -threads 1 -crf ${crf} -movflags +faststart`)];

/** Encodes `count` frames; `drawFrame(index)` returns each as packed 8-bit RGB. */
export async function encodeFrames({ width, height, count, drawFrame }, ...outputArgs) {
  const input = words(`-f rawvideo -pixel_format rgb24 -video_size ${width}x${height} -framerate ${FPS} -i -`);
  const encoder = spawn('ffmpeg', [QUIET, input, outputArgs].flat(Infinity), { stdio: ['pipe', 'inherit', 'inherit'] });
  function* frames() {
    for (let index = 0; index < count; index++) yield Buffer.from(drawFrame(index).buffer);
  }
  const [[status]] = await Promise.all([once(encoder, 'close'), pipeline(Readable.from(frames()), encoder.stdin)]);
  if (status !== 0) throw new Error(`ffmpeg exited with status ${status}`);
}

/** Packed 8-bit RGB in which the pixel at (x, y) is `colorAt(x, y)`. */
export function paint(width, height, colorAt) {
  const pixels = new Uint8ClampedArray(width * height * 3);
  for (let y = 0, offset = 0; y < height; y++) {
    for (let x = 0; x < width; x++, offset += 3) {
      const color = colorAt(x, y);
      pixels[offset] = color[0];
      pixels[offset + 1] = color[1];
      pixels[offset + 2] = color[2];
    }
  }
  return pixels;
}

/** Saves packed 8-bit RGB or RGBA, in the format that the last of `outputArgs` names. */
export function savePixels({ width, height, pixels }, ...outputArgs) {
  const layout = pixels.length === width * height * 4 ? 'rgba' : 'rgb';
  run('convert', [words(`-size ${width}x${height} -depth 8 ${layout}:- -strip`), outputArgs], { input: pixels });
}
