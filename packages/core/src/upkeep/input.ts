import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { eventSourceOf, pointInBounds, pointOf } from '../page/pointer.js';
import type { Stage } from '../page/stage.js';
import { clamp } from '../props/check.js';
import type { Frame } from '../props/schema.js';
import { INPUT_SIGNALS, SIGNAL } from '../props/signals.js';

function watchInput(stage: Stage, source: HTMLElement): Cleanup {
  const { signals } = stage;
  const { picture } = stage.facade;
  const window = windowOf(source);
  let lastPointer: PointerEvent | undefined;
  const set = <Name extends keyof Frame>(name: Name, value: Frame[Name]) => signals.set(name, value) && stage.wake();

  const measure = () => {
    if (lastPointer && signals.current.hover) set('pointer', pointInBounds(lastPointer, picture));
    const { top, height } = source.getBoundingClientRect();
    set('scroll', clamp((window.innerHeight - top) / (window.innerHeight + height), 0, 1));
  };
  const measureIfRead = () => (signals.everRead & SIGNAL.scroll || signals.current.hover) && measure();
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

const watching = new WeakMap<Stage, { source: HTMLElement; read: number; stop: Cleanup }>();

/** Listens only while a prop reads the pointer, focus or scroll, and the canvas is near. */
export function followInput(stage: Stage): void {
  const read = stage.signals.everRead & INPUT_SIGNALS;
  const source = stage.isNear && read ? eventSourceOf(stage) : undefined;
  const old = watching.get(stage);
  // `scroll` is not measured until something reads it, so its first reader starts afresh.
  if (source === old?.source && !(read & SIGNAL.scroll & ~(old?.read ?? read))) return;
  old?.stop();
  if (source) watching.set(stage, { source, read, stop: watchInput(stage, source) });
  else watching.delete(stage);
}
