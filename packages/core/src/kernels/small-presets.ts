/** The named kernels that are cheapest read tap by tap. */
// prettier-ignore
export const SMALL_PRESETS = {
  identity: [[1]],
  sharpen: [[0, -1, 0], [-1, 5, -1], [0, -1, 0]],
  boxBlur: [[1, 1, 1], [1, 1, 1], [1, 1, 1]],
  gaussianBlur: [[1, 2, 1], [2, 4, 2], [1, 2, 1]],
  emboss: [[-2, -1, 0], [-1, 1, 1], [0, 1, 2]],
  edge: [[-1, -1, -1], [-1, 8, -1], [-1, -1, -1]],
  laplacian: [[0, 1, 0], [1, -4, 1], [0, 1, 0]],
  sobelX: [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]],
  sobelY: [[-1, -2, -1], [0, 0, 0], [1, 2, 1]],
} as const satisfies Record<string, readonly (readonly number[])[]>;
