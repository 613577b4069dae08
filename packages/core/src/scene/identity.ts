import { nextStamp } from '../stamp.js';

const ids = /* @__PURE__ */ new WeakMap<object, number>();

export function idOf(thing: object): number {
  if (!ids.has(thing)) ids.set(thing, nextStamp());
  return ids.get(thing) as number;
}

const isData = (value: object) => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;

/** Text that is the same for equal arrays and plain objects. Functions and other objects count by identity. */
export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (Object(part) === part && !isData(part) ? `#${idOf(part)}` : part));

const known = /* @__PURE__ */ new Map<string, WeakRef<object>>();
let forgetter: FinalizationRegistry<string> | undefined;

/** The one object for `key`, for as long as anything uses it. */
export function shared<T extends object>(key: string, make: () => T): T {
  let thing = known.get(key)?.deref();
  if (!thing) {
    known.set(key, new WeakRef((thing = make())));
    forgetter ??= new FinalizationRegistry((old) => known.get(old)?.deref() || known.delete(old));
    forgetter.register(thing, key);
  }
  return thing as T;
}
