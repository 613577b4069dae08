import type { Media } from '../../gl/media.js';
import { toLinear } from '../../models/material.js';
import type { ModelSampler } from '../../models/model.js';
import type { Pass, Step, StepOwner } from '../../plan/step.js';
import type { Binder } from '../draw/binder.js';

export type Shading = 'pixel' | 'vertex' | 'flat' | 'unlit';
export type Side = 'front' | 'back' | 'both';

/** A texture on a surface. */
export interface TextureMap {
  readonly input: Media | Pass;
  /** Set for a picture, whose texels are premultiplied sRGB. A model's are straight, and arrive linear. */
  readonly owner?: StepOwner;
  readonly sampler: ModelSampler;
  readonly uvSet?: 0 | 1;
  /** A column-major 3×2 matrix from the surface's coordinates to the texture's. */
  readonly transform?: readonly number[] | (() => readonly number[]);
}

export interface Layout extends Pick<ModelSampler, 'wrapS' | 'wrapT'> {
  readonly uvSet?: 0 | 1;
  readonly transform: readonly number[];
}

/** GLSL that takes the place of a grid's own vertices. */
export interface Displacement {
  readonly isHeightField?: boolean;
  /** It covers its box, and takes no part in the space around it. */
  readonly covers?: boolean;
  /** The names of the pictures that it reads. */
  readonly pictures: readonly string[];
  /** Statements that set `position` and `normal`, and the declarations that they need. */
  readonly deform: string;
  glsl(maps: Readonly<Record<string, TextureMap>>): string;
  /** The step that the code came from, which has its uniforms and takes the blame if it does not link. */
  readonly step: Step;
  bind(binder: Binder): void;
}

/** What a surface's program, textures and uniforms depend on. Its other numbers are in each instance. */
export interface Material {
  readonly shading: Shading;
  readonly side: Side;
  readonly wireframe: boolean;
  readonly castsShadow: boolean;
  /** Where it is absent, the picture that is worn decides. */
  readonly alphaMode?: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly maps?: Readonly<Record<string, TextureMap>>;
  /** How many times a picture repeats across and down. Without it, its edges stretch on. */
  readonly repeat?: readonly [number, number];
  /** How pictures lie on a part of a model, with `repeat` allowed for. */
  readonly layout?: Layout;
  readonly displacement?: Displacement;
  /** Uniforms, each of which also switches on the GLSL for it. */
  readonly extras?: {
    readonly alphaCutoff?: number;
    readonly occlusionStrength?: number;
    /** A colour and a strength. */
    readonly specular?: readonly number[];
    /** A colour and a roughness. */
    readonly sheen?: readonly number[];
  };
}

/** Where each of an instance's numbers is, after the three rows of its matrix. */
export const COLOR = 12;
export const ROUGHNESS = 16;
export const METALNESS = 17;
export const RELIEF = 18;
export const LIGHTING = 19;
export const EMISSIVE = 20;
/** The geometry's own parameter, or the size of a point. */
export const FORM = 23;
export const INSTANCE_FLOATS = 24;

/** Writes the amounts of red, green and blue light in an sRGB colour. */
export function writeLinear(out: Float32Array, at: number, color: readonly number[], factor = 1): Float32Array {
  for (let channel = 0; channel < 3; channel++) out[at + channel] = toLinear(color[channel]!) * factor;
  return out;
}
