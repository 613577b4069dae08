import { isChromium } from '../../browser.js';
import { NO_MEDIA, type Media } from '../../gl/media.js';
import { paintOnto } from '../../gl/upload.js';
import type { Pass } from '../../plan/step.js';
import type { SharedImage } from '../../sources/shared-image.js';

/**
 * How much shows through a surface.
 *
 * - `OPAQUE`: nothing, so its order is free.
 * - `CUT_OUT`: it may have holes, but hides what is behind the rest. Video and generated pictures count as this.
 * - `TRANSLUCENT`: it is blended over all else, from far to near.
 *
 * A picture may mix the last two, so `Order` draws its solid and faint parts apart where the choice would show.
 */
export const OPAQUE = 0;
export const CUT_OUT = 1;
export const TRANSLUCENT = 2;

const PROBE_SIZE = { width: 64, height: 64 };
const clarities = /* @__PURE__ */ new WeakMap<object, number>();

export function clarityOf(input: Media | Pass): number {
  const { pixels, animation } = input as Partial<SharedImage>;
  // One frame says nothing of the next.
  if (animation) return CUT_OUT;
  if (!clarities.has(input) && pixels?.width && 'viewers' in input) {
    // In Chromium's small copy, which is quicker, one clear pixel still leaves a trace. Others lose rounded corners.
    const { width, height } = isChromium() ? PROBE_SIZE : pixels;
    const probe = paintOnto(document.createElement('canvas'), pixels, width, height, { willReadFrequently: true });
    let [solid, partial] = [0, 0];
    try {
      const { data } = (probe.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
      for (let at = 3; at < data.length; at += 4) {
        if (data[at] === 255) solid++;
        else if (data[at]) partial++;
      }
    } catch {
      // Pixels from another origin cannot be uploaded either, and that is where they are reported.
    }
    clarities.set(input, solid === width * height ? OPAQUE : partial > solid ? TRANSLUCENT : CUT_OUT);
  }
  // An image that is still to come is most likely a photograph, whose program can link meanwhile.
  return clarities.get(input) ?? (input === NO_MEDIA ? OPAQUE : CUT_OUT);
}
