import { pixelAt, type Pixels } from './pixels.js';

export const toSrgb = (light: number) =>
  255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
export const toLinear = (level: number) =>
  level <= 10.3 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;

export const centreOf = (pixels: Pixels) => pixelAt(pixels, pixels.width / 2, pixels.height / 2);

/** The pixels that are covered, counting a partly covered one in part. */
export function coveredArea({ data }: Pixels): number {
  let area = 0;
  for (let at = 3; at < data.length; at += 4) area += data[at] / 255;
  return area;
}

/** The largest difference between two lists of numbers. */
export const gap = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Math.max(...Array.from(b, (value, at) => Math.abs(a[at] - value)));

/** Sends a mouse event to a point of a canvas, in CSS pixels from its top left. */
export function mouseAt(root: HTMLElement, type: string, x: number, y: number, init: PointerEventInit = {}): Event {
  const { left, top } = root.getBoundingClientRect();
  const settings = {
    clientX: left + x,
    clientY: top + y,
    bubbles: true,
    cancelable: true,
    pointerType: 'mouse',
    ...init,
  };
  const event = new PointerEvent(type, settings);
  root.children[1].dispatchEvent(event);
  return event;
}
