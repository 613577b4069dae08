/** The pairs to put in order, one after another, that sort `count` values: Batcher's merge exchange. */
function sortingNetwork(count: number): [low: number, high: number][] {
  const pairs: [number, number][] = [];
  for (let run = 1; run < count; run *= 2) {
    for (let gap = run; gap >= 1; gap /= 2) {
      for (let low = gap % run; low + gap < count; low++) {
        const startsPair = Math.floor((low - (gap % run)) / gap) % 2 === 0;
        const inOneMerge = Math.floor(low / (2 * run)) === Math.floor((low + gap) / (2 * run));
        if (startsPair && inOneMerge) pairs.push([low, low + gap]);
      }
    }
  }
  return pairs;
}

/**
 * The exchanges that put the median of a square of values, numbered row by row, in its middle. Once its columns and
 * rows are sorted, three values can still be it: the median of the rising diagonal, the greatest on the diagonal above
 * that and the least on the one below.
 */
export function medianNetwork(side: 3 | 5): [low: number, high: number][] {
  const line = (first: number, stride: number, count: number) =>
    sortingNetwork(count).map(([low, high]): [number, number] => [first + low * stride, first + high * stride]);
  const lines = Array.from({ length: side }, (_, index) => index);
  const square = [...lines.flatMap((x) => line(x, side, side)), ...lines.flatMap((y) => line(y * side, 1, side))];
  const diagonal = line(side - 1, side - 1, side);
  if (side === 3) return [...square, ...diagonal];
  return [...square, ...diagonal, ...line(3, 4, 4), ...line(9, 4, 4), ...line(15, -3, 3)];
}
