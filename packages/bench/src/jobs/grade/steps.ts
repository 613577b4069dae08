// The six steps, as numbers from the Filter Effects specification and as GLSL.
import { float } from '../../kits/raw.js';
import { clamp, type Picture } from '../../reference/picture.js';

export const brightness = (phase: number) => 0.85 + 0.35 * phase;
export const CONTRAST = 1.15;
export const HUE_DEGREES = 20;
export const SATURATION = 1.3;
export const SEPIA = 0.3;
export const VIGNETTE = { amount: 0.6, inner: 0.4, outer: 1 };

/** A 3×3 matrix, row by row, and a number added to each channel. */
export interface ColorStep {
  matrix: number[];
  offset: number;
}

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const LUMA = [0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072];
const HUE_SINE = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];
const FULL_SEPIA = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];

const mix = (from: number[], to: number[], amount: number) =>
  from.map((value, at) => value + (to[at]! - value) * amount);

const scaling = (factor: number, offset = 0): ColorStep => ({ matrix: IDENTITY.map((one) => one * factor), offset });

const hue = (HUE_DEGREES * Math.PI) / 180;
const MATRICES = [
  mix(LUMA, IDENTITY, Math.cos(hue)).map((value, at) => value + HUE_SINE[at]! * Math.sin(hue)),
  mix(LUMA, IDENTITY, SATURATION),
  mix(IDENTITY, FULL_SEPIA, SEPIA),
];

export const colorSteps = (phase: number): ColorStep[] => [
  scaling(brightness(phase)),
  scaling(CONTRAST, 0.5 - 0.5 * CONTRAST),
  ...MATRICES.map((matrix) => ({ matrix, offset: 0 })),
];

const step = (type: string, value: number | number[], result: string) => ({
  type,
  value,
  glsl: `rgb = clamp(${result}, 0.0, 1.0);`,
});

/** Each changes `rgb` by its own `value`, of the given GLSL type. The first is the brightness. */
export const GLSL_STEPS = [
  step('float', brightness(0), 'rgb * value'),
  step('float', CONTRAST, '(rgb - 0.5) * value + 0.5'),
  ...MATRICES.map((matrix) => step('mat3', matrix, 'rgb * value')),
  step(
    'vec3',
    [VIGNETTE.amount, VIGNETTE.inner * Math.SQRT1_2, VIGNETTE.outer * Math.SQRT1_2],
    'rgb * (1.0 - value.x * smoothstep(value.y, value.z, length(uv - 0.5)))',
  ),
];

/** A step with its value written into the source. */
export const withConstant = ({ type, value, glsl }: ReturnType<typeof step>) =>
  `{ const ${type} value = ${type}(${[value].flat().map(float)}); ${glsl} }`;

function vignetteAt(u: number, v: number) {
  const distance = Math.hypot(u - 0.5, v - 0.5) * Math.SQRT2;
  const along = clamp((distance - VIGNETTE.inner) / (VIGNETTE.outer - VIGNETTE.inner), 0, 1);
  return 1 - VIGNETTE.amount * along * along * (3 - 2 * along);
}

export function graded({ width, height, data: original }: Picture, phase: number): Picture {
  const data = original.slice();
  for (const { matrix, offset } of colorSteps(phase)) {
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = [data[at]!, data[at + 1]!, data[at + 2]!];
      for (let row = 0; row < 3; row++) {
        const value = matrix[row * 3]! * red + matrix[row * 3 + 1]! * green + matrix[row * 3 + 2]! * blue;
        data[at + row] = clamp(value + offset * 255, 0, 255);
      }
    }
  }
  for (let pixel = 0; pixel < width * height; pixel++) {
    const light = vignetteAt(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel]! *= light;
  }
  return { width, height, data };
}
