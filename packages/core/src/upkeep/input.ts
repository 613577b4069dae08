import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { eventSourceOf, followEventSource } from '../page/event-source.js';
import { pointOf } from '../page/pointer.js';
import type { Stage } from '../page/stage.js';
import { clamp } from '../props/check.js';
import { equal } from '../props/equal.js';
import type { Frame } from '../props/schema.js';

interface Watch {
  /** What has ever been read from the frame. */
  readonly read: Set<keyof Frame>;
  source?: HTMLElement;
  stop?: Cleanup;
  /** Measures again if the canvas's conditions have changed, as they do when a shift of layout brings it into view. */
  catchUp?(): void;
}

function watchInput(stage: Stage, source: HTMLElement, watch: Watch): Cleanup {
  const { read } = watch;
  const { current } = stage;
  const { picture } = stage.facade;
  const window = windowOf(source);
  let lastPointer: PointerEvent | undefined;
  let measuredAt = 0;
  const presses = new Set<number>();
  const set = <Name extends keyof Frame>(name: Name, value: Frame[Name]) => {
    if (equal(current[name], value)) return;
    current[name] = value;
    if (read.has(name)) stage.wake();
  };

  const measure = () => {
    measuredAt = stage.conditionsAt;
    if (lastPointer && current.hover) set('pointer', pointOf(lastPointer, picture));
    const { top, height } = source.getBoundingClientRect();
    set('scroll', clamp((window.innerHeight - top) / (window.innerHeight + height), 0, 1));
  };
  const measureIfRead = () => (read.has('scroll') || current.hover) && measure();
  const setPress = ({ pointerId, isPrimary }: PointerEvent, isHeld = false) => {
    // A first finger means that all others are up, even any whose end was never told.
    if (isHeld && isPrimary) presses.clear();
    presses[isHeld ? 'add' : 'delete'](pointerId);
    set('pressed', presses.size > 0);
  };
  watch.source = source;
  watch.catchUp = () => read.has('scroll') && measuredAt < stage.conditionsAt && measure();
  set('hover', source.matches(':hover') && window.matchMedia('(hover: hover)').matches);
  set('focused', source.matches(':focus-within'));
  set('pressed', false);
  measure();

  return allOf(
    listen<PointerEvent>(source, 'pointerenter pointerover pointermove pointerdown', (event) => {
      set('pointer', pointOf((lastPointer = event), picture));
      set('hover', true);
      if (event.type === 'pointerdown') setPress(event, true);
    }),
    listen(source, 'pointerleave', () => set('hover', false)),
    listen(source, 'focusin focusout', ({ type }) => set('focused', type === 'focusin')),
    listen<PointerEvent>(window, 'pointerup pointercancel', setPress, { capture: true }),
    // The browser's own menu takes the end of the press that opened it.
    listen(window, 'contextmenu', ({ defaultPrevented }) => {
      if (!defaultPrevented) presses.clear();
      set('pressed', presses.size > 0);
    }),
    listen(window, 'scroll resize', measureIfRead, { capture: true }),
  );
}

const startWatch = (stage: Stage, watch: Watch) =>
  followEventSource(stage, (source) => watchInput(stage, source, watch));

const watches = new WeakMap<Stage, Watch>();

/** Listens only once something has read the pointer, focus or scroll, and while the canvas is near. */
export function followInput(stage: Stage, isSteady?: boolean): void {
  const watch = watches.get(stage);
  if (!watch) return;
  const source = stage.window && stage.isNear ? eventSourceOf(stage) : undefined;
  if (source !== watch.source) {
    watch.stop?.();
    watch.source = undefined;
    watch.stop = source && startWatch(stage, watch);
  } else if (source && !isSteady) {
    watch.catchUp?.();
  }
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
