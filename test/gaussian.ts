import { makePixels, pixelAt, type Pixels } from './pixels.js';

const modulo = (value: number, count: number) => ((value % count) + count) % count;

/** The pixel that an index stands for, under each edge mode. One that is out of range is transparent. */
const INSIDE = {
  clamp: (index: number, count: number) => Math.min(Math.max(index, 0), count - 1),
  wrap: modulo,
  mirror: (index: number, count: number) => Math.min(modulo(index, 2 * count), modulo(-1 - index, 2 * count)),
  transparent: (index: number) => index,
};

/** The weight of each of `count` pixels in a Gaussian around `centre`, cut off at 4.5 σ. */
function weightsAround(centre: number, count: number, sigma: number, edge: keyof typeof INSIDE) {
  const weights = new Map<number, number>();
  const reach = Math.ceil(4.5 * sigma);
  let total = 0;
  for (let offset = -reach; offset <= reach; offset++) {
    const weight = Math.exp(-(offset ** 2) / (2 * sigma ** 2));
    const index = INSIDE[edge](centre + offset, count);
    total += weight;
    if (index >= 0 && index < count) weights.set(index, (weights.get(index) ?? 0) + weight);
  }
  return { indices: Int32Array.from(weights.keys()), weights: Float64Array.from(weights.values(), (w) => w / total) };
}

/** `count` columns, evenly spread from the first to the last. */
export const spreadColumns = (width: number, count: number) =>
  Array.from({ length: count }, (_, index) => Math.round((index * (width - 1)) / Math.max(count - 1, 1)));

export const onlyColumns = (picture: Pixels, columns: number[]) =>
  makePixels(columns.length, picture.height, (x, y) => pixelAt(picture, columns[x], y));

/** A true Gaussian blur in doubles, on premultiplied colours. Asking for only some `columns` keeps a wide one quick. */
export function gaussian(
  { width, height, data }: Pixels,
  sigma: number,
  edge: keyof typeof INSIDE = 'clamp',
  columns = spreadColumns(width, width),
): Pixels {
  const across = new Float64Array(4 * columns.length * height);
  columns.forEach((column, x) => {
    const { indices, weights } = weightsAround(column, width, sigma, edge);
    for (let y = 0; y < height; y++) {
      for (let k = 0; k < indices.length; k++) {
        const [from, to] = [4 * (y * width + indices[k]), 4 * (y * columns.length + x)];
        const weight = weights[k] * data[from + 3];
        for (let c = 0; c < 3; c++) across[to + c] += weight * data[from + c];
        across[to + 3] += weight;
      }
    }
  });

  const result = new Float64Array(across.length);
  const stride = 4 * columns.length;
  for (let y = 0; y < height; y++) {
    const { indices, weights } = weightsAround(y, height, sigma, edge);
    for (let k = 0; k < indices.length; k++) {
      for (let i = 0; i < stride; i++) result[y * stride + i] += weights[k] * across[indices[k] * stride + i];
    }
  }
  const straight = result.map((value, i) => (i % 4 === 3 ? value : value / (result[i | 3] || 1)));
  return { width: columns.length, height, data: straight };
}
