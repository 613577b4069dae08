import {
  allPasses,
  fusedSteps,
  ownersOf,
  type Pass,
  type PassOptions,
  type Picture,
  type Sampler,
  type Step,
  type StepOwner,
} from './step.js';

/** Past this many reads, keeping a still result in a target is cheaper than working it out on every frame. */
const WORTH_KEEPING = 9;

/** A step that reads a whole texture. */
export function readTexture(owner: StepOwner, sampler: Sampler, onPixels?: boolean): Step {
  return {
    kind: 'texture',
    owner,
    body: 'return texture(map,uv);',
    samplers: { map: { ...sampler, nearest: onPixels || sampler.nearest } },
    spansBox: true,
    onPixels,
  };
}

/** Ends a pass: `picture`, which must not be empty, is drawn into a target, and the result reads that. */
export function flatten(picture: Picture, options: PassOptions = {}): Step {
  const { owner } = picture.at(-1) as Step;
  const input = { ...options, layers: picture, owner };
  return readTexture(owner, { input, nearest: options.nearest }, !options.scale);
}

/** Whether anything that the step depends on is expected to change on most frames. */
const isMoving = (layers: Picture): boolean =>
  [...allPasses({ layers } as Pass)].some((pass) => ownersOf(pass.layers).some(({ moving }) => moving));

const costOf = (step: Step) => [...fusedSteps(step)].reduce((sum, { cost = 0 }) => sum + cost, 0);

/**
 * `picture` as a single texture read that `reader` may repeat anywhere. Only a bare source is read in place:
 * anything else would be worked out again for each read, and colour steps must come before resampling.
 */
export function readable(picture: Picture, reader: Pick<Step, 'onPixels' | 'edge'> = {}, needsPixels = false): Step {
  let [step] = picture as [Step];
  const wraps = reader.edge === 'wrap';
  const inPlace =
    picture.length === 1 &&
    step.kind === 'texture' &&
    (step.spansBox || !wraps) &&
    // Reading whole pixels is cheaper than filtering, so a still source is brought to the size of the box once.
    (step.onPixels || !(needsPixels || (reader.onPixels && !isMoving(picture))));
  if (!inPlace) step = flatten(picture);
  const map = step.samplers?.map;
  if (!map) return step;
  const nearest = step.onPixels ? !!reader.onPixels : map.nearest;
  return { ...step, samplers: { ...step.samplers, map: { ...map, nearest, repeat: wraps } } };
}

/** What `step` may read as its `source` in the same shader. */
function sourceFor(step: Step, input: Picture): Step {
  const [only] = input as [Step];
  const isAlone = input.length === 1;
  if (step.kind !== 'color')
    return isAlone && step.kind === 'warp' && only.kind === 'warp' ? only : readable(input, step);
  const keepsStill = step.owner.moving && costOf(only) > WORTH_KEEPING && !isMoving(input);
  return !isAlone || only.kind === 'custom' || only.overlaps || keepsStill ? flatten(input) : only;
}

/** `step` applied to `input`, in as few passes as give the right picture. Nothing comes of an empty input. */
export function apply(step: Step, input: Picture): Picture {
  return input.length ? [{ ...step, reads: { ...step.reads, source: sourceFor(step, input) } }] : [];
}
