import type { Drawer } from '../gl/drawer.js';
import type { Media } from '../gl/media.js';
import type { Job, Renderer } from '../gl/renderer.js';

/** The size of a picture. */
export interface Box {
  /** In lengths. */
  readonly width: number;
  readonly height: number;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
  /** Pixels to a length. */
  readonly pixelRatio: number;
}

/** What the planner and the GL layer know of the node that a step belongs to. */
export interface StepOwner {
  readonly id: number;
  readonly box: Box;
  /** Rises whenever its picture changes. */
  readonly stamp: number;
  /** Whether it is expected to change on most frames. */
  readonly moving: boolean;
  /** The node, where this is only a view of one. */
  readonly actsFor?: StepOwner;
  /** Told when its media cannot be uploaded. */
  uploadFailed(thrown: unknown): void;
}

export type UniformValue = number | boolean | ArrayLike<number>;

const scratch = new Float32Array(2);

/** The value of a `vec2` uniform, with no garbage. It lasts until the next call. */
export function pair(x: number, y: number): UniformValue {
  scratch[0] = x;
  scratch[1] = y;
  return scratch;
}

export interface Uniform {
  /** A GLSL type, such as `vec2` or `float[9]`. */
  type: string;
  /** Read whenever the step is drawn. */
  value(): UniformValue | undefined;
}

export interface Sampler {
  /** `previous` is what this step's own pass drew last time. */
  input: Pass | Media | 'previous';
  /** The default is `sampler2D`. */
  type?: string;
  nearest?: boolean;
  repeat?: boolean;
  mipmaps?: boolean;
}

export type Edge = 'clamp' | 'wrap' | 'mirror' | 'transparent';

/**
 * One GLSL function and what it reads. Steps that read each other are fused into one shader.
 *
 * - `texture`: one read of a texture, cheap to repeat at any point.
 * - `generate`: makes a premultiplied colour from `uv`.
 * - `sample`: does so from `source(uv)`.
 * - `warp`: returns the point of `source` to read.
 * - `color`: changes the straight-alpha `color` of `source`.
 * - `custom`: has no GLSL, and its `drawer` does everything.
 */
export interface Step {
  readonly kind: 'texture' | 'generate' | 'sample' | 'warp' | 'color' | 'custom';
  readonly owner: StepOwner;
  /** Further nodes whose changes it shows, such as a camera. */
  readonly watches?: readonly StepOwner[];
  readonly body?: string;
  readonly helpers?: string;
  /** The names in `helpers` to make private. Without them, a shader can hold only one step with those helpers. */
  readonly names?: readonly string[];
  /** GLSL before the helpers in which no name is changed, so a shader can hold only one step with any. */
  readonly verbatim?: string;
  readonly uniforms?: Readonly<Record<string, Uniform>>;
  readonly samplers?: Readonly<Record<string, Sampler>>;
  /** Other pictures, each of which becomes a function of `uv`. The input is `source`. */
  readonly reads?: Readonly<Record<string, Step>>;
  /** What `reads` give outside the box. With `any`, it makes no difference, and nothing is spent on it. */
  readonly edge?: Edge | 'any';
  /** For a `texture`: it has one texel for each pixel of the box. For a `sample`: it reads only pixel centres. */
  readonly onPixels?: boolean;
  /** For a `texture`: it spans the box exactly, so the GPU's own clamping is the box's. */
  readonly spansBox?: boolean;
  /** Its result is data, which may be signed or exceed its alpha. */
  readonly raw?: boolean;
  /** About how many texture reads it costs for each pixel. */
  readonly cost?: number;
  /** Declares its function, `undulaOwn`, where that does not take `uv` and return a colour. */
  readonly signature?: string;
  /** GLSL that returns its premultiplied colour at `uv`, where a plain call of its function will not do. */
  readonly result?: string;
  /** For a `color`: GLSL that declares its straight-alpha `color` at `uv`, for the next one to go on from. */
  readonly straight?: string;
  /** A vertex shader of its own, of which a shader can hold one. It ends with `gl_Position = place(position)`. */
  readonly vertex?: string;
  /** Its geometry is blended over itself, so nothing may be fused after it. */
  readonly overlaps?: boolean;
  /** Issues the draw calls in place of that triangle. */
  readonly drawer?: Drawer;
}

/** Steps to draw over each other, the first at the bottom. It is empty for a transparent picture. */
export type Picture = readonly Step[];

export interface PassOptions {
  /** The size of its target as a share of the box. */
  readonly scale?: readonly [x: number, y: number];
  /** Half floats in place of bytes, where the GPU can draw into them. */
  readonly float?: boolean;
  /** Its result is read texel by texel, with no filtering. */
  readonly nearest?: boolean;
  readonly memory?: Memory;
}

/** Makes a pass keep its last result as `previous`. */
export interface Memory {
  /** Tells which pass of a later plan takes that result over. */
  readonly name: string;
  /** How many times the pass runs on this frame. */
  runs(): number;
  draw(renderer: Renderer, job: Job): void;
}

/** A picture drawn into a target, or onto the screen. */
export interface Pass extends PassOptions {
  readonly layers: Picture;
  readonly owner: StepOwner;
}

export const isPass = (input: Sampler['input']): input is Pass => !!(input as Pass).layers;

/** A step and every step fused into it, each once, with what is read before what reads it. */
export function fusedSteps(step: Step, found = new Set<Step>()): Set<Step> {
  if (!found.has(step)) for (const read of Object.values(step.reads ?? {})) fusedSteps(read, found);
  return found.add(step);
}

const stepsOf = (layers: Picture) => layers.flatMap((layer) => [...fusedSteps(layer)]);

/** The nodes whose changes show in `layers`, apart from those that only feed earlier passes. */
export const ownersOf = (layers: Picture): StepOwner[] =>
  stepsOf(layers).flatMap(({ owner, watches = [] }) => [owner, ...watches]);

/** The passes whose targets `layers` read. */
export const passesReadBy = (layers: Picture): Pass[] =>
  stepsOf(layers)
    .flatMap(({ samplers = {} }) => Object.values(samplers).map(({ input }) => input))
    .filter(isPass);

/** A pass and all that it depends on, each once, in the order in which they are drawn. */
export function allPasses(pass: Pass, found = new Set<Pass>()): Set<Pass> {
  if (!found.has(pass)) for (const input of passesReadBy(pass.layers)) allPasses(input, found);
  return found.add(pass);
}
