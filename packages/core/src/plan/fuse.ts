import {
  allPasses,
  ownersOf,
  type Pass,
  type PassOptions,
  type Picture,
  type Sampler,
  type Step,
  type StepOwner,
} from './step.js';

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
  const input: Pass = { ...options, layers: picture, owner };
  return readTexture(owner, { input, nearest: options.nearest }, !options.scale);
}

/** Whether anything that the step depends on is expected to change on most frames. */
export const isMoving = (layers: Picture): boolean =>
  [...allPasses({ layers } as Pass)].some((pass) => ownersOf(pass.layers).some(({ moving }) => moving));

type Reader = Partial<Pick<Step, 'kind' | 'vertex' | 'onPixels' | 'edge'>>;

/**
 * `picture` as a single texture read that `reader` may repeat anywhere. Only a bare source is read in place:
 * anything else would be worked out again for each read, and colour steps must come before resampling.
 */
export function readable(picture: Picture, reader: Reader = {}, needsPixels = false): Step {
  let [step] = picture as [Step];
  const wraps = reader.edge === 'wrap';
  // A step with a vertex shader of its own works its points out there, so they vary smoothly.
  const mayJump = reader.kind === 'sample' && !reader.vertex;
  const inPlace =
    picture.length === 1 &&
    step.kind === 'texture' &&
    (step.spansBox || !wraps) &&
    // The GPU picks a mipmap by how far apart neighbouring pixels read, which blurs wherever reads jump.
    !(step.samplers?.map?.mipmaps && mayJump) &&
    // Reading whole pixels is cheaper than filtering, so a still source is brought to the size of the box once.
    (step.onPixels || !(needsPixels || (reader.onPixels && !isMoving(picture))));
  if (!inPlace) step = flatten(picture);
  const map = step.samplers?.map;
  if (!map) return step;
  const nearest = step.onPixels ? !!reader.onPixels : map.nearest;
  return { ...step, samplers: { map: { ...map, nearest, repeat: wraps } } };
}

/** `step` reading `input`, which must not be empty, wherever it likes. */
export const sampling = (step: Step, input: Picture): Step => ({
  ...step,
  reads: { ...step.reads, source: readable(input, step) },
});
