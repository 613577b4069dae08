import { Problem } from '../errors.js';
import { isList } from './equal.js';
import type { Frame, PropSpec, Watchable } from './schema.js';

export const isWatchable = (value: unknown): value is Watchable<unknown> =>
  typeof (value as Watchable<unknown> | undefined)?.get === 'function' &&
  typeof (value as Watchable<unknown>).on === 'function';

/** The present value of a prop that may be live. */
export function currentValue(given: unknown, frame: Frame): unknown {
  if (typeof given === 'function') return given(frame);
  return isWatchable(given) ? given.get() : given;
}

/** Colours end up in server-rendered styles, so text that could outrun its declaration or load a file is refused. */
const isColor = (value: unknown): boolean =>
  typeof value === 'string' &&
  !/[;:{}"'\\![]|\/\*|url\(|image|\([^)]*$/i.test(value) &&
  value.split('(').length === value.split(')').length &&
  (globalThis.CSS?.supports?.('color', value) ?? true);

/** How many numbers a prop of each type holds. */
export const COUNTS: Partial<Record<PropSpec['type'], number>> = {
  number: 1,
  length: 1,
  angle: 1,
  point: 2,
  vector: 3,
  rect: 4,
};

/** What the prop should have been, or nothing if `value` is fine. */
function expectation(spec: PropSpec, value: unknown): string | false {
  const count = COUNTS[spec.type];
  const list = value as unknown[];
  if (count === 1) return isNotFinite(value) && 'a finite number';
  if (count) {
    const isFine = isList(value) && value.length === count && list.findIndex(isNotFinite) < 0;
    return !isFine && `${count} finite numbers`;
  }
  if (spec.type === 'color') return !isColor(value) && 'a CSS colour';
  if (spec.type === 'enum') return !spec.options.includes(value as string) && `one of ${spec.options.join(', ')}`;
  return (
    spec.type === 'colors' &&
    !(Array.isArray(list) && list.length && list.length <= spec.max && list.every(isColor)) &&
    `1 to ${spec.max} CSS colours`
  );
}

export const canBeLive = ({ type }: PropSpec): boolean => type in COUNTS || type.startsWith('color');

export const isNotFinite = (value: unknown): boolean => !Number.isFinite(value);

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Returns `value` if it is a number above 0, or absent. */
export function checkPositive(name: string, value: number | undefined): number | undefined {
  if (value === undefined || (Number.isFinite(value) && value > 0)) return value;
  throw new Problem('invalid-prop', `${name} is ${String(value)}, but must be a number above 0`);
}

/** Applies the default, `parse` and the bounds. Throws a Problem that names the prop if the value is of no use. */
export function checkProp(name: string, spec: PropSpec, given: unknown): unknown {
  // For data, null can mean something of its own, such as a stream that is still to come.
  let value = given === null && spec.type === 'data' ? given : (given ?? spec.default);
  if (value === undefined) return value;
  if (spec.parse) value = spec.parse(value as never);
  const expected = expectation(spec, value);
  if (expected) throw new Problem('invalid-prop', `${name} is ${String(value)}, but must be ${expected}`);
  if (spec.type === 'boolean') return !!value;
  if (typeof value !== 'number' || spec.type === 'data') return value;
  const { min = -Infinity, max = Infinity } = spec as { min?: number; max?: number };
  return clamp(value, min, max);
}
