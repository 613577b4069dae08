import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { eventSourceOf, pointInBounds, pointOf } from '../page/pointer.js';
import type { Stage } from '../page/stage.js';
import { clamp } from '../props/check.js';
import { equal } from '../props/equal.js';
import type { Frame } from '../props/schema.js';

interface Watch {
  /** What has ever been read from the frame. */
  readonly read: Set<keyof Frame>;
  source?: HTMLElement;
  stop?: Cleanup;
}

function watchInput(stage: Stage, source: HTMLElement, read: Watch['read']): Cleanup {
  const { current } = stage;
  const { picture } = stage.facade;
  const window = windowOf(source);
  let lastPointer: PointerEvent | undefined;
  const set = <Name extends keyof Frame>(name: Name, value: Frame[Name]) => {
    if (equal(current[name], value)) return;
    current[name] = value;
    if (read.has(name)) stage.wake();
  };

  const measure = () => {
    if (lastPointer && current.hover) set('pointer', pointInBounds(lastPointer, picture));
    const { top, height } = source.getBoundingClientRect();
    set('scroll', clamp((window.innerHeight - top) / (window.innerHeight + height), 0, 1));
  };
  const measureIfRead = () => (read.has('scroll') || current.hover) && measure();
  set('hover', source.matches(':hover') && window.matchMedia('(hover: hover)').matches);
  set('focused', source.matches(':focus-within'));
  set('pressed', false);
  measure();

  return allOf(
    listen<PointerEvent>(source, 'pointerenter pointerover pointermove pointerdown', (event) => {
      set('pointer', pointOf((lastPointer = event), picture));
      set('hover', true);
      if (event.type === 'pointerdown') set('pressed', true);
    }),
    listen(source, 'pointerleave', () => set('hover', false)),
    listen(source, 'focusin focusout', ({ type }) => set('focused', type === 'focusin')),
    listen(window, 'pointerup pointercancel', () => set('pressed', false), { capture: true }),
    listen(window, 'scroll resize', measureIfRead, { capture: true }),
  );
}

const watches = new WeakMap<Stage, Watch>();

/** Listens only once something has read the pointer, focus or scroll, and while the canvas is near. */
export function followInput(stage: Stage): void {
  const watch = watches.get(stage);
  const source = watch && stage.isNear ? eventSourceOf(stage) : undefined;
  if (!watch || source === watch.source) return;
  watch.stop?.();
  watch.source = source;
  watch.stop = source && watchInput(stage, source, watch.read);
}

/** Call before `name` is read from the frame, so that it is up to date and stays so. */
export function willRead(stage: Stage, name: keyof Frame): void {
  const watch: Watch = watches.get(stage) ?? { read: new Set() };
  if (watch.read.has(name)) return;
  watch.read.add(name);
  watches.set(stage, watch);
  // `scroll` is not measured until something reads it, so its first reader starts afresh.
  if (name === 'scroll') watch.source = watch.stop = void watch.stop?.();
  followInput(stage);
}
