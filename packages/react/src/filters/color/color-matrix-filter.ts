'use client';

import { Problem } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';

/** Four rows of four weights and an offset, or 3×3 weights. Nested or flat. */
export type ColorMatrix = ArrayLike<number> | readonly (readonly number[])[];

const IDENTITY = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];

/** Four rows of five, from any of the forms that the prop takes. */
function parseMatrix(given: ColorMatrix): number[] {
  const rows: unknown[] = given && given.length <= IDENTITY.length ? Array.from<unknown>(given) : [];
  const numbers = rows.flat() as number[];
  const width = numbers.length === 9 ? 3 : 5;
  const isEven = rows.every((row) => !Array.isArray(row) || row.length === width);
  if (![9, 20].includes(numbers.length) || !isEven || !numbers.every(Number.isFinite)) {
    throw new Problem('invalid-prop', 'matrix must be 4 rows of 5 finite numbers, or 3 rows of 3');
  }
  if (width === 5) return numbers;
  return IDENTITY.map((one, at) =>
    at < 15 && at % 5 < 3 ? (numbers[3 * Math.floor(at / 5) + (at % 5)] as number) : one,
  );
}

/** The entries in `columns` of every row, `amount` of the way from the identity. */
function entries(matrix: readonly number[], amount: number, columns: readonly number[]): number[] {
  const blended = IDENTITY.map((one, at) => one + ((matrix[at] as number) - one) * amount);
  return blended.filter((_, at) => columns.includes(at % 5));
}

/** Makes each channel a weighted sum of all four, as SVG's `feColorMatrix` does on sRGB values. */
export const ColorMatrixFilter = /* @__PURE__ */ defineFilter({
  name: 'ColorMatrixFilter',
  props: {
    /** Rows for red, green, blue and alpha, each of four weights and an offset; or 3×3 weights. Nested or flat. */
    matrix: {
      type: 'data',
      default: [
        [1.22, 0.02, -0.16, 0, -0.01],
        [-0.04, 0.98, 0.08, 0, 0],
        [-0.18, 0.42, 0.66, 0, 0.05],
        [0, 0, 0, 1, 0],
      ],
      parse: parseMatrix,
    },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, range: [0, 2], neutral: 0 },
  },
  neutral: ({ matrix, amount }) => !amount || matrix.every((weight, at) => weight === IDENTITY[at]),
  uniforms: {
    weights: { type: 'mat4', value: ({ matrix, amount }) => entries(matrix, amount, [0, 1, 2, 3]) },
    offsets: { type: 'vec4', value: ({ matrix, amount }) => entries(matrix, amount, [4]) },
  },
  exactAtNeutral: true,
  color: /* glsl */ `return color * weights + offsets;`,
});
