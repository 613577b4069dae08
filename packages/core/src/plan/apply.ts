import { flatten, isMoving, sampling } from './fuse.js';
import { loadOf } from './load.js';
import { fusedSteps, type Picture, type Step, type StepOwner } from './step.js';

/** Past this many reads, keeping a still result in a target is cheaper than working it out on every frame. */
const WORTH_KEEPING = 9;

/** The `result` of a step whose function returns straight alpha. */
export const FROM_STRAIGHT = /* glsl */ `return premultiply(undulaClamp(undulaOwn(uv)));`;

const costOf = (step: Step) => [...fusedSteps(step)].reduce((sum, { cost = 0 }) => sum + cost, 0);

/** `input` as one step that `reader` reads once at each pixel. */
export function atPixel(input: Picture, reader: StepOwner): Step {
  const [only] = input as [Step];
  const keepsStill = reader.moving && costOf(only) > WORTH_KEEPING && !isMoving(input);
  return input.length > 1 || only.kind === 'custom' || only.overlaps || keepsStill ? flatten(input) : only;
}

const ifOn = ({ uniforms }: Step, changed: string, unchanged: string) =>
  uniforms?.undulaOn ? `undulaOn?${changed}:${unchanged}` : changed;

/** A run of colour steps unpremultiplies once, and clamps after every step as CSS does. */
function coloring(step: Step, input: Picture): Step {
  const before = atPixel(input, step.owner);
  const { straight } = before;
  // It is read only inside the box, so nothing is spent on its edge.
  const source: Step = { ...before, spansBox: true, result: straight ? `${straight}return color;` : before.result };
  const changed = ifOn(step, 'undulaClamp(undulaOwn(color,uv))', 'color');
  const own = `vec4 color=${straight ? '' : 'unpremultiply'}(source(uv));color=${changed};`;
  return {
    ...step,
    signature: 'vec4 undulaOwn(vec4 color,vec2 uv)',
    straight: own,
    result: `${own}return premultiply(color);`,
    reads: { ...step.reads, source },
  };
}

function warping(step: Step, input: Picture): Step {
  const warp: Step = {
    ...step,
    signature: 'vec2 undulaOwn(vec2 uv)',
    result: `return source(${ifOn(step, 'undulaOwn(uv)', 'uv')});`,
  };
  const [source] = input;
  return input.length === 1 && source?.kind === 'warp'
    ? { ...warp, reads: { ...step.reads, source } }
    : sampling(warp, input);
}

/**
 * `step` applied to `input`, in as few passes as give the right picture. Nothing comes of an empty input.
 * A colour or a warp that has the uniform `undulaOn` is skipped while that is false.
 */
export function apply(step: Step, input: Picture): Picture {
  const fuse = step.kind === 'color' ? coloring : step.kind === 'warp' ? warping : sampling;
  if (!input.length) return [];
  const fused = [fuse(step, input)];
  return input[0]?.kind !== 'texture' && loadOf(fused) > 1 ? [fuse(step, [flatten(input)])] : fused;
}
