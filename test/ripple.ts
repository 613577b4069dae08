import { makePixels, type Pixels } from './pixels.js';

type Pair = readonly [number, number];

export interface Wave {
  amplitude: number;
  frequency: number;
  speed: number;
  decay: number;
  origin: Pair;
}

export interface Sheet {
  size: Pair;
  /** Degrees about the x axis. */
  tilt: number;
  /** The camera's vertical field of view, in degrees. */
  fov: number;
}

const DISTANCE = 2;

/** The field of view in which a sheet 1.5 units tall just covers the canvas. */
export const COVERING_FOV = (360 / Math.PI) * Math.atan(0.75 / DISTANCE);

/** A picture whose red is u and whose green is v, so that a pixel tells which point of the sheet it shows. */
export const uvMap = () => makePixels(256, 256, (x, y) => [x, y, 0]);
export const uvOf = ([red, green]: number[]): Pair => [(red + 0.5) / 256, (green + 0.5) / 256];

export function heightAt({ amplitude, frequency, speed, decay, origin }: Wave, time: number, size: Pair, [u, v]: Pair) {
  const r = Math.hypot((u - origin[0]) * size[0], (v - origin[1]) * size[1]);
  return amplitude * Math.exp(-decay * r) * Math.sin(speed * time - Math.PI * frequency * r);
}

/** Where the point `[u, v]` of the sheet lands, in pixels, and how far it is from the camera. */
export function project(wave: Wave, time: number, { size, tilt, fov }: Sheet, { width, height }: Pixels, [u, v]: Pair) {
  const [x, y, z] = [(u - 0.5) * size[0], (0.5 - v) * size[1], heightAt(wave, time, size, [u, v])];
  const [sin, cos] = [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
  const depth = DISTANCE - (y * sin + z * cos);
  const scale = height / 2 / (depth * Math.tan((fov * Math.PI) / 360));
  return { x: width / 2 + x * scale, y: height / 2 - (y * cos - z * sin) * scale, depth };
}

/** For each opaque pixel, how many pixels away the formula puts the point that it shows. The largest comes first. */
export function misplacements(drawn: Pixels, wave: Wave, time: number, sheet: Sheet, margin = 0): number[] {
  const distances: number[] = [];
  for (let y = margin; y < drawn.height - margin; y++) {
    for (let x = margin; x < drawn.width - margin; x++) {
      const at = 4 * (y * drawn.width + x);
      if (drawn.data[at + 3] < 255) continue;
      const landed = project(wave, time, sheet, drawn, uvOf([drawn.data[at], drawn.data[at + 1]]));
      distances.push(Math.hypot(landed.x - x - 0.5, landed.y - y - 0.5));
    }
  }
  return distances.sort((a, b) => b - a);
}
