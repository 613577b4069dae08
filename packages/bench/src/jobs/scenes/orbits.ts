import { context2d } from '../../inputs.js';
import type { Ball, Triple } from './balls.js';

export const PLANETS = Array.from({ length: 1000 }, (_, index) => index);
export const PLANETS_EYE: Triple = [0, 9, 13];
export const SKIN_HUES = [20, 110, 210, 300];
const scatter = (index: number, seed: number) => Math.abs(Math.sin(index * 12.9898 + seed * 78.233) * 43758.5453) % 1;
const ORBITS = PLANETS.map((index) => [1, 2, 3, 4].map((seed) => scatter(index, seed)) as [...Triple, number]);

export function planetAt(index: number, phase: number): Ball {
  const [far, start, high, large] = ORBITS[index]!;
  const distance = 1 + 7 * Math.sqrt(far);
  const angle = 2 * Math.PI * start + phase / distance;
  const center: Triple = [distance * Math.sin(angle), high - 0.5, distance * Math.cos(angle)];
  return { center, radius: 0.06 + 0.16 * large ** 3, skin: index % SKIN_HUES.length };
}

/** Bands run along the latitudes, so it does not matter where a kit puts the seam. */
export function bandedSkin(hue: number): Promise<Blob> {
  const context = context2d({ width: 256, height: 128 });
  for (let row = 0; row < 128; row++) {
    context.fillStyle = `hsl(${hue} 60% ${60 + 14 * Math.sin(row / 7)}%)`;
    context.fillRect(0, row, 256, 1);
  }
  return context.canvas.convertToBlob();
}

/** Where the camera is as it circles the model. */
export const eyeAt = (phase: number): Triple => [5.2 * Math.sin(phase), 1.5, 5.2 * Math.cos(phase)];
