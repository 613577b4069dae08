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

/** Colours end up in server-rendered styles, so text that could close a declaration or load a file is refused. */
function isColor(value: unknown): boolean {
  if (typeof value !== 'string' || /[;:{}"'\\!]|\/\*|url\(|image/i.test(value)) return false;
  let depth = 0;
  for (const letter of value)
    if (letter === '(') depth++;
    else if (letter === ')' && --depth < 0) return false;
  return !depth && (globalThis.CSS?.supports?.('color', value) ?? true);
}

const isNumbers = (value: unknown, count: number) =>
  isList(value) && value.length === count && Array.from(value).every(Number.isFinite);

/** What the prop should have been, or nothing if `value` is fine. */
function expectation(spec: PropSpec, value: unknown): string | false {
  switch (spec.type) {
    case 'point':
      return !isNumbers(value, 2) && '[x, y]';
    case 'vector':
      return !isNumbers(value, 3) && '[x, y, z]';
    case 'rect':
      return !isNumbers(value, 4) && '[x, y, width, height]';
    case 'color':
      return !isColor(value) && 'a CSS colour';
    case 'colors':
      return (
        !(Array.isArray(value) && value.length && value.length <= spec.max && value.every(isColor)) &&
        `1 to ${spec.max} CSS colours`
      );
    case 'enum':
      return !spec.options.includes(value as string) && `one of ${spec.options.join(', ')}`;
    case 'number':
    case 'length':
    case 'angle':
      return !Number.isFinite(value) && 'a finite number';
    default:
      return false;
  }
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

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
