import { allOf, listen, pointOf, type Cleanup, type Point } from '../../../../core/src/index.js';

export interface StrokeListener {
  press(point: Point): void;
  move(from: Point, to: Point, pressed: boolean): void;
}

/** Follows the mouse, a pen and every finger over `source`, as points of `picture`. It never gets in a scroll's way. */
export function watchStrokes(source: HTMLElement, picture: HTMLElement, listener: StrokeListener): Cleanup {
  const lastPoints = new Map<number | 'pointer', Point>();
  const moveTo = (id: number | 'pointer', point: Point, pressed: boolean) => {
    const from = lastPoints.get(id);
    lastPoints.set(id, point);
    if (from) listener.move(from, point, pressed);
  };

  return allOf(
    listen<PointerEvent>(source, 'pointerdown', (event) => listener.press(pointOf(event, picture))),
    listen<PointerEvent>(source, 'pointermove', (event) => {
      if (event.pointerType !== 'touch') moveTo('pointer', pointOf(event, picture), event.buttons > 0);
    }),
    listen(source, 'pointerleave', () => lastPoints.delete('pointer')),
    // A finger's pointer events end as soon as the browser takes it for a scroll, but its touch events go on.
    listen<TouchEvent>(source, 'touchstart touchmove touchend touchcancel', ({ type, changedTouches }) => {
      for (const touch of Array.from(changedTouches)) {
        if (type !== 'touchmove') lastPoints.delete(touch.identifier);
        if (/start|move/.test(type)) moveTo(touch.identifier, pointOf(touch, picture), true);
      }
    }),
  );
}
