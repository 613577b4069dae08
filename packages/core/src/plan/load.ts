import { fusedSteps, type Picture } from './step.js';

/** Every WebGL2 device has room for this much in a shader, less what each shader needs for itself. */
const MAX_TEXTURES = 16;
const MAX_VECTORS = 216;
/** Each step nests two calls, and browsers refuse a shader that nests 256. */
const MAX_STEPS = 100;

/** How many vectors a uniform takes at most: one for each column of each element. */
const vectorsOf = (type: string) => +(/mat(\d)/.exec(type)?.[1] ?? 1) * +(/\[(\d+)/.exec(type)?.[1] ?? 1);

/** How much of one shader the steps of `picture` would fill. Past 1, they do not fit. */
export function loadOf(picture: Picture): number {
  const steps = picture.flatMap((step) => [...fusedSteps(step)]);
  let textures = 0;
  let vectors = 0;
  for (const { samplers = {}, uniforms = {} } of steps) {
    textures += Object.keys(samplers).length;
    for (const { type } of Object.values(uniforms)) vectors += vectorsOf(type);
  }
  return Math.max(textures / MAX_TEXTURES, vectors / MAX_VECTORS, steps.length / MAX_STEPS);
}
