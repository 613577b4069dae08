// Sets a photograph of a skyline in motion. Every movement makes a whole number of cycles, so the clip loops.
import { TURN, loadPicture, sampler, smoothstep } from './picture.mjs';
import { FPS, paint } from './tools.mjs';

const WIDTH = 1280;
const HEIGHT = 720;
const FRAME_COUNT = 5 * FPS;

// Sampling a larger picture keeps the sharpness steady as the camera moves by fractions of a pixel.
const OVERSAMPLING = 2;

/** Heights in the photograph, from 0 at the top. */
const SHORE = 0.6;
const HORIZON = 0.5;

/** Waves on the plane of the water: radians for each unit across and away, cycles in a loop, and strength. */
const WAVES = [
  { across: 5, away: 47, cycles: 2, strength: 1 },
  { across: -13, away: 71, cycles: 3, strength: 0.8 },
  { across: 23, away: 109, cycles: 3, strength: 0.55 },
  { across: -31, away: 163, cycles: 4, strength: 0.4 },
  { across: 9, away: 229, cycles: 5, strength: 0.3 },
];

/** The water's slope at a point of the photograph, calmer towards the shore. */
function waterSlope(u, v, phase) {
  const distance = (1 - HORIZON) / (v - HORIZON);
  const side = (u - 0.5) * distance * 2;
  let slope = 0;
  for (const { across, away, cycles, strength } of WAVES) {
    // A wave fades out in the distance before it gets finer than the pixels.
    const radiansPerPixel = (away * distance) / ((v - HORIZON) * HEIGHT);
    const visible = smoothstep(2.5, 0.8, radiansPerPixel);
    if (visible > 0) slope += visible * strength * Math.sin(across * side + away * distance + cycles * phase);
  }
  return (slope * smoothstep(SHORE, SHORE + 0.06, v)) / distance;
}

export function skylineClip(photograph) {
  const sample = sampler(loadPicture(photograph, WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING));

  function drawFrame(index) {
    const phase = (TURN * index) / FRAME_COUNT;
    const span = 0.94 + 0.007 * Math.cos(phase);
    const centreU = 0.5 + 0.01 * Math.sin(phase);
    return paint(WIDTH, HEIGHT, (x, y) => {
      const u = centreU + ((x + 0.5) / WIDTH - 0.5) * span;
      const v = 0.49 + ((y + 0.5) / HEIGHT - 0.5) * span;
      if (v <= SHORE) return sample(u, v);
      const slope = waterSlope(u, v, phase);
      const color = sample(u + 0.005 * slope, v + 0.012 * slope);
      for (let channel = 0; channel < 3; channel++) color[channel] *= 1 + 0.04 * slope;
      return color;
    });
  }

  return { width: WIDTH, height: HEIGHT, count: FRAME_COUNT, drawFrame };
}
