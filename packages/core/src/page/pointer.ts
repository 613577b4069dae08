import type { Point } from '../props/schema.js';
import type { Stage } from './stage.js';

/** The element whose pointer and focus the picture follows. */
export const eventSourceOf = ({ root, facade }: Stage): HTMLElement =>
  (root.props.eventSource as { current: HTMLElement | null } | undefined)?.current ?? facade.root;

/** Where an event happened in the picture's bounding box, which is right for any picture that is not turned. */
export function pointInBounds({ clientX, clientY }: MouseEvent, picture: HTMLElement): Point {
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
