import { Problem } from '../errors.js';
import type { Point } from '../props/schema.js';

const MAX_POINTS = 256;

/** Checks the `[input, output]` points of a tone curve, and sorts them. Of two at one input, the later counts. */
export function parseToneCurve(given: readonly Point[] | null): readonly Point[] | undefined {
  if (!given) return undefined;
  if (given.length > MAX_POINTS) {
    throw new Problem('limit-exceeded', `a curve has ${given.length} points, over the limit of ${MAX_POINTS}`);
  }
  const isLevel = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;
  const isPoint = (point: unknown) =>
    Array.isArray(point) && point.length === 2 && isLevel(point[0]) && isLevel(point[1]);
  if (!Array.isArray(given) || !Array.from(given).every(isPoint)) {
    throw new Problem('invalid-prop', 'a curve must be a list of [input, output] points, with both from 0 to 1');
  }
  // With fewer than two points, black and white stay where they are.
  const points: readonly Point[] = given.length < 2 ? [[0, 0], [1, 1], ...given] : given;
  return [...new Map(points)].sort(([a], [b]) => a - b);
}

/** The slope at each point, after Fritsch and Butland: 0 at a peak or a trough, else a mean that cannot overshoot. */
function slopesOf(inputs: number[], outputs: number[]): number[] {
  const width = (at: number) => (inputs[at + 1] as number) - (inputs[at] as number);
  const rise = (at: number) => ((outputs[at + 1] as number) - (outputs[at] as number)) / width(at);
  return inputs.map((_, at) => {
    if (at === 0) return rise(0);
    if (at === inputs.length - 1) return rise(at - 1);
    if (rise(at - 1) * rise(at) <= 0) return 0;
    const [before, after] = [2 * width(at) + width(at - 1), width(at) + 2 * width(at - 1)];
    return (before + after) / (before / rise(at - 1) + after / rise(at));
  });
}

/** A smooth curve through sorted `points` that never swings past them, and is level beyond the first and the last. */
export function toneCurve(points: readonly Point[] | undefined): (input: number) => number {
  if (!points) return (input) => input;
  const inputs = points.map(([input]) => input);
  const outputs = points.map(([, output]) => output);
  const slopes = slopesOf(inputs, outputs);
  return (input) => {
    const next = inputs.findIndex((at) => at > input);
    if (next < 1) return outputs.at(next) as number;
    const [[left, from], [right, to]] = [points[next - 1], points[next]] as [Point, Point];
    const share = (input - left) / (right - left);
    const bend = (slopes[next - 1] as number) * (1 - share) - (slopes[next] as number) * share;
    return from + (to - from) * share * share * (3 - 2 * share) + (right - left) * share * (1 - share) * bend;
  };
}
