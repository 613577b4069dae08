// Filters that chain, each as Undula's element, as GLSL for the others and as arithmetic for the reference.
import type { ReactNode } from 'react';
import * as undula from 'undula';
import type { Size } from '../inputs.js';
import { blank, clamp, readBetween, type Picture } from '../reference/picture.js';
import type { Drive } from './undula.js';

type Point = [number, number];
type Level = (phase: number) => number;

/** A 3×3 matrix, row by row, and a number added to each channel. */
export interface ColorMap {
  matrix: number[];
  offset: number;
}

/** In a chain the warps come first, and only the first step's value may change. */
export interface Step {
  element(drive: Drive): ReactNode;
  /** The GLSL type of `value`. */
  type: string;
  value(phase: number): number | number[];
  /** A statement that changes `rgb` by `value`, or for a warp `uv`, in which y is up. */
  glsl: string;
  map?(phase: number): ColorMap;
  shade?(u: number, v: number): number;
  /** The point to read, from the top left. */
  warp?(point: Point, phase: number): Point;
}

// From the Filter Effects specification.
const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const LUMA = [0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072];
const HUE_SINE = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];
const FULL_SEPIA = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];

const mix = (from: number[], to: number[], amount: number) =>
  from.map((value, at) => value + (to[at]! - value) * amount);
const scaling = (factor: number, offset = 0): ColorMap => ({ matrix: IDENTITY.map((one) => one * factor), offset });
const becomes = (result: string) => `rgb = clamp(${result}, 0.0, 1.0);`;
const radians = (degrees: number) => (degrees * Math.PI) / 180;

export function brightness(amount: number | Level): Step {
  const value = typeof amount === 'number' ? () => amount : amount;
  return {
    element: (drive) => <undula.BrightnessFilter amount={typeof amount === 'number' ? amount : drive(amount)} />,
    type: 'float',
    value,
    glsl: becomes('rgb * value'),
    map: (phase) => scaling(value(phase)),
  };
}

export const contrast = (amount: number): Step => ({
  element: () => <undula.ContrastFilter amount={amount} />,
  type: 'float',
  value: () => amount,
  glsl: becomes('(rgb - 0.5) * value + 0.5'),
  map: () => scaling(amount, 0.5 - 0.5 * amount),
});

const byMatrix = (element: Step['element'], matrix: number[]): Step => ({
  element,
  type: 'mat3',
  value: () => matrix,
  glsl: becomes('rgb * value'),
  map: () => ({ matrix, offset: 0 }),
});

export const hue = (angle: number) =>
  byMatrix(
    () => <undula.HueRotateFilter angle={angle} />,
    mix(LUMA, IDENTITY, Math.cos(radians(angle))).map((value, at) => value + HUE_SINE[at]! * Math.sin(radians(angle))),
  );

export const saturate = (amount: number) =>
  byMatrix(() => <undula.SaturateFilter amount={amount} />, mix(LUMA, IDENTITY, amount));

export const sepia = (amount: number) =>
  byMatrix(() => <undula.SepiaFilter amount={amount} />, mix(IDENTITY, FULL_SEPIA, amount));

export const vignette = (amount: number, inner: number, outer: number): Step => ({
  element: () => <undula.VignetteFilter {...{ amount, inner, outer }} />,
  type: 'vec3',
  value: () => [amount, inner * Math.SQRT1_2, outer * Math.SQRT1_2],
  glsl: becomes('rgb * (1.0 - value.x * smoothstep(value.y, value.z, length(uv - 0.5)))'),
  shade(u, v) {
    const along = clamp((Math.hypot(u - 0.5, v - 0.5) * Math.SQRT2 - inner) / (outer - inner), 0, 1);
    return 1 - amount * along * along * (3 - 2 * along);
  },
});

/** Both warps reach from the middle to the top edge. */
export const swirl = (degrees: Level, { width, height }: Size): Step => ({
  element: (drive) => <undula.SwirlFilter angle={drive(degrees)} radius={height / 2} />,
  type: 'float',
  value: (phase) => radians(degrees(phase)),
  glsl: /* glsl */ `vec2 scale = vec2(${(2 * width) / height}, 2), offset = (uv - 0.5) * scale;
  float inside = max(1.0 - length(offset), 0.0), turn = value * inside * inside;
  uv = 0.5 + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * offset / scale;`,
  warp([u, v], phase) {
    const [x, y] = [((2 * u - 1) * width) / height, 2 * v - 1];
    const turn = -radians(degrees(phase)) * Math.max(1 - Math.hypot(x, y), 0) ** 2;
    const [cosine, sine] = [Math.cos(turn), Math.sin(turn)];
    return [0.5 + ((x * cosine - y * sine) * height) / width / 2, 0.5 + (x * sine + y * cosine) / 2];
  },
});

export const bulge = (amount: number, { width, height }: Size): Step => ({
  element: () => <undula.BulgeFilter amount={amount} radius={height / 2} />,
  type: 'float',
  value: () => amount,
  glsl: /* glsl */ `vec2 offset = (uv - 0.5) * vec2(${(2 * width) / height}, 2);
  float inside = max(1.0 - dot(offset, offset), 0.0);
  uv -= (uv - 0.5) * value * inside * inside;`,
  warp([u, v]) {
    const pull = amount * Math.max(1 - (((2 * u - 1) * width) / height) ** 2 - (2 * v - 1) ** 2, 0) ** 2;
    return [u - (u - 0.5) * pull, v - (v - 0.5) * pull];
  },
});

export const GRADE = [
  brightness((phase) => 0.85 + 0.35 * phase),
  contrast(1.15),
  hue(20),
  saturate(1.3),
  sepia(0.3),
  vignette(0.6, 0.4, 1),
];

function forEachPixel({ width, height }: Size, visit: (at: number, u: number, v: number) => void) {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit((y * width + x) * 4, (x + 0.5) / width, (y + 0.5) / height);
  }
}

function warped(picture: Picture, steps: Step[], phase: number) {
  const result = blank(picture);
  forEachPixel(picture, (at, u, v) => {
    const point = steps.reduceRight<Point>((read, { warp }) => warp?.(read, phase) ?? read, [u, v]);
    result.data.set(readBetween(picture, ...point), at);
  });
  return result;
}

/** The picture after all the steps. */
export function applied(picture: Picture, steps: Step[], phase: number): Picture {
  const data = steps[0]?.warp ? warped(picture, steps, phase).data : picture.data.slice();
  for (const { map, shade } of steps.filter(({ warp }) => !warp)) {
    const { matrix, offset } = map?.(phase) ?? scaling(1);
    forEachPixel(picture, (at, u, v) => {
      const [red, green, blue, light] = [data[at]!, data[at + 1]!, data[at + 2]!, shade?.(u, v) ?? 1];
      for (let row = 0; row < 3; row++) {
        const value = matrix[row * 3]! * red + matrix[row * 3 + 1]! * green + matrix[row * 3 + 2]! * blue;
        data[at + row] = clamp(value * light + offset * 255, 0, 255);
      }
    });
  }
  return { ...picture, data };
}
