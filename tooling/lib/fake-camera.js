import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './temp.js';

const WIDTH = 320;
const HEIGHT = 240;

/** Red, green, blue and white in reading order, as limited-range BT.709 Y, Cb and Cr: what Chromium assumes of .y4m. */
const LUMA = [63, 173, 32, 235];
const BLUE_DIFFERENCE = [102, 42, 240, 128];
const RED_DIFFERENCE = [240, 26, 118, 128];

/**
 * @param {number[]} quadrants
 * @param {number} width
 * @param {number} height
 */
function plane(quadrants, width, height) {
  return Uint8Array.from({ length: width * height }, (_, index) => {
    const right = index % width >= width / 2;
    const below = index >= (width * height) / 2;
    return quadrants[Number(right) + 2 * Number(below)] ?? 0;
  });
}

/** Writes the clip that Chromium loops as its camera, and returns its path. */
export function writeFakeCamera() {
  const file = join(tempDir('camera'), 'quadrants.y4m');
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\n`);
  const frame = Buffer.concat([
    Buffer.from('FRAME\n'),
    plane(LUMA, WIDTH, HEIGHT),
    plane(BLUE_DIFFERENCE, WIDTH / 2, HEIGHT / 2),
    plane(RED_DIFFERENCE, WIDTH / 2, HEIGHT / 2),
  ]);
  writeFileSync(file, Buffer.concat([header, frame, frame]));
  return file;
}
