import { isGliding } from '../page/gliding.js';
import { canBeLive } from '../props/check.js';
import type { LiveProp } from '../props/live-prop.js';
import type { PictureNode } from '../tree/node.js';

type Blendable = number | readonly number[];

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** Colours blend premultiplied, as in CSS, so that a fade from `transparent` does not pass through black. */
function blendColors(from: readonly number[], to: readonly number[], share: number): number[] {
  return to.map((end, i) => {
    const [start = end, startAlpha = 1, endAlpha = 1] = [from[i], from[i | 3], to[i | 3]];
    const alpha = mix(startAlpha, endAlpha, share);
    return i % 4 === 3 || !alpha ? alpha : mix(start * startAlpha, end * endAlpha, share) / alpha;
  });
}

function blend(from: Blendable, to: Blendable, share: number, isColor: boolean): Blendable {
  if (typeof to === 'number') return mix(from as number, to, share);
  const starts = from as number[];
  return isColor ? blendColors(starts, to, share) : to.map((end, i) => mix(starts[i] ?? end, end, share));
}

const glides = new WeakMap<LiveProp, { from: unknown; to: unknown; progress: number }>();

/** Ends any glide, so that a later one to the same target starts afresh. */
function arrive(prop: LiveProp): unknown {
  glides.delete(prop);
  return prop.target;
}

/** The value for this frame of a prop that takes its node's `ease` to reach each new target. */
export function glide({ stage, props }: PictureNode, prop: LiveProp): unknown {
  const { value, target, spec } = prop;
  const seconds = (props.ease ?? 0) as number;
  if (!(seconds > 0 && stage.screen.isLive && isGliding(stage))) return arrive(prop);
  if (value === target || value === undefined || target === undefined || !canBeLive(spec)) return arrive(prop);
  let state = glides.get(prop);
  if (state?.to !== target) glides.set(prop, (state = { from: value, to: target, progress: 0 }));
  if (!state || (state.progress += stage.clock.elapsed / seconds) >= 1) return arrive(prop);
  stage.wake();
  return blend(state.from as Blendable, target as Blendable, easeOut(state.progress), spec.type.startsWith('color'));
}
