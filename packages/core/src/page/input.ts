import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { clamp } from '../props/check.js';
import type { Frame, Point } from '../props/schema.js';
import { SIGNAL, type Signals } from '../props/signals.js';

/** The signals that need listeners. */
export const INPUT_SIGNALS = SIGNAL.pointer | SIGNAL.hover | SIGNAL.pressed | SIGNAL.focused | SIGNAL.scroll;

function pointInBounds({ clientX, clientY }: MouseEvent, picture: HTMLElement): Point {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
}

/** Where in `picture` an event happened. */
export function pointOf(event: MouseEvent, picture: HTMLElement): Point {
  // Only an event's own offsets allow for rotation and perspective.
  return event.target === picture && event.isTrusted
    ? [event.offsetX / picture.clientWidth, event.offsetY / picture.clientHeight]
    : pointInBounds(event, picture);
}

/** Feeds `signals` from the events of `source`, and calls `wake` when one that is being read changes. */
export function watchInput(source: HTMLElement, picture: HTMLElement, signals: Signals, wake: () => void): Cleanup {
  const window = windowOf(source);
  let lastPointer: PointerEvent | undefined;
  const set = <Name extends keyof Frame>(name: Name, value: Frame[Name]) => signals.set(name, value) && wake();

  const measure = () => {
    if (lastPointer && signals.current.hover) set('pointer', pointInBounds(lastPointer, picture));
    const { top, height } = source.getBoundingClientRect();
    set('scroll', clamp((window.innerHeight - top) / (window.innerHeight + height), 0, 1));
  };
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
    listen(window, 'scroll resize', () => (signals.everRead & SIGNAL.scroll || signals.current.hover) && measure(), {
      capture: true,
    }),
  );
}
