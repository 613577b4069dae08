import { atPixel } from '../plan/apply.js';
import { flatten } from '../plan/fuse.js';
import { privateHelpers } from '../plan/declared-names.js';
import { loadOf } from '../plan/load.js';
import { fusedSteps, type Picture, type Step, type StepOwner } from '../plan/step.js';
import { transparentStep } from '../plan/transparent.js';
import type { CssValues, Rect } from '../props/schema.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { isMissing } from '../tree/failure.js';
import { BLEND_MODES, blendGlsl, type BlendMode } from './blend-modes.js';
import { hasNothingYet, subtree } from './subtree.js';

const props = {
  /** Fades its children as one picture, as CSS's `opacity` does. */
  opacity: { type: 'number', default: 1, min: 0, max: 1 },
  /** How it mixes with the siblings before it, as CSS's `mix-blend-mode`. */
  blend: { type: 'enum', options: BLEND_MODES, default: 'normal' },
  /** A picture that says where the layer shows. While any of it is loading or has failed, nothing does. */
  mask: { type: 'picture' },
  /** Whether the layer shows where the mask is opaque, or where it is bright. */
  maskMode: { type: 'enum', options: ['alpha', 'luminance'], default: 'alpha' },
  /** Makes the mask cut holes. */
  invertMask: { type: 'boolean', default: false },
  /** The part that shows: `[x, y, width, height]`, from 0 to 1 from the top left. */
  clip: { type: 'rect' },
  /** Rounds the corners of the clip, or of the whole picture where there is none. */
  clipRadius: { type: 'length', default: 0, min: 0, range: [0, 200] },
} as const;

export type LayerSchema = typeof props;

interface LayerShape {
  hidden: boolean;
  blend: BlendMode;
  masks: boolean;
  clips: boolean;
}

const WHOLE: Rect = [0, 0, 1, 1];
/** A layer reads three pictures in one shader. */
const MAX_LOAD = 1 / 3;

const MASK_SHARE = /* glsl */ `
  vec4 cover = mask(uv);
  float masked = byLuminance ? dot(cover.rgb, vec3(0.2125, 0.7154, 0.0721)) : cover.a;
  share *= invertMask ? 1.0 - masked : masked;
`;

const CLIP_SHARE = /* glsl */ `
  vec2 extent = max(clip.zw, 0.0) * size;
  float corner = min(clipRadius, 0.5 * min(extent.x, extent.y));
  vec2 past = abs(uv * size - clip.xy * size - 0.5 * extent) - 0.5 * extent;
  vec2 sides = clamp(0.5 - past * pixelRatio, vec2(0), min(extent * pixelRatio, 1.0));
  float rounded = clamp(0.5 + (corner - length(past + corner)) * pixelRatio, 0.0, 1.0);
  share *= min(sides.x * sides.y, corner > 0.0 && min(past.x, past.y) > -corner ? rounded : 1.0);
`;

const canShareShader = (picture: Picture) =>
  loadOf(picture) <= MAX_LOAD &&
  !picture.some((step) => [...fusedSteps(step)].some(({ drawer, vertex, verbatim }) => drawer || vertex || verbatim));

/** `picture` as one step to read once at each pixel. It takes a pass of its own only if it cannot share a shader. */
function atEachPixel(picture: Picture, owner: StepOwner): Step {
  if (!picture.length) return transparentStep(owner);
  if (!canShareShader(picture)) return flatten(picture);

  const parts = picture.map((step) => atPixel([step], owner));
  if (parts.length === 1) return parts[0] as Step;
  return {
    kind: 'generate',
    owner,
    ...privateHelpers('vec4 over(vec4 below,vec4 above){return above+below*(1.0-above.a);}'),
    body: `return ${parts.reduce((below, _, index) => `over(${below},part${index}(uv))`, 'vec4(0)')};`,
    edge: 'any',
    reads: Object.fromEntries(parts.map((part, index) => [`part${index}`, part])),
  };
}

function createLayer(node: PictureNode<LayerSchema>): Behaviour {
  const { values } = node;
  const shapeNow = () => node.shape as LayerShape;
  // Half a mask can be worse than none: a dark shape that has not arrived leaves the white behind it.
  const isMaskWhole = () => {
    const nodes = subtree(node.slots.mask);
    return !values.mask || (nodes.length > 0 && !nodes.some((part) => hasNothingYet(part) || isMissing(part)));
  };
  let wasMaskWhole = true;

  return {
    skippable: true,
    isNeutral: () =>
      values.opacity === 1 && values.blend === 'normal' && !values.mask && !values.clip && !values.clipRadius,

    shape(): LayerShape {
      if (wasMaskWhole !== isMaskWhole()) node.markChanged();
      wasMaskWhole = isMaskWhole();
      return {
        // One that is being faded stays in its shader, so that passing 0 links nothing.
        hidden: !values.opacity && !node.moving,
        blend: values.blend,
        masks: !!values.mask,
        clips: !!(values.clip || values.clipRadius),
      };
    },

    plan({ input, slot }) {
      const { hidden, masks, clips } = shapeNow();
      if (hidden || !input.length) return [];
      const step: Step = {
        kind: 'generate',
        owner: node,
        body: `float share=opacity;${masks ? MASK_SHARE : ''}${clips ? CLIP_SHARE : ''}return source(uv)*share;`,
        edge: 'any',
        // A share of a valid colour is valid.
        raw: true,
        uniforms: {
          opacity: { type: 'float', value: () => (isMaskWhole() ? values.opacity : 0) },
          byLuminance: { type: 'bool', value: () => values.maskMode === 'luminance' },
          invertMask: { type: 'bool', value: () => values.invertMask },
          clip: { type: 'vec4', value: () => values.clip ?? WHOLE },
          clipRadius: { type: 'float', value: () => values.clipRadius },
        },
        reads: { source: atEachPixel(input, node), ...(masks && { mask: atEachPixel(slot('mask'), node) }) },
      };
      return [step];
    },

    compose(below, own) {
      const { blend } = shapeNow();
      if (blend === 'normal' || !below.length || !own.length) return [...below, ...own];
      const step: Step = {
        kind: 'generate',
        owner: node,
        ...privateHelpers(blendGlsl(blend)),
        body: 'return composite(backdrop(uv),layer(uv));',
        edge: 'any',
        reads: { backdrop: atEachPixel(below, node), layer: own[0] as Step },
      };
      return [step];
    },
  };
}

function clipPathOf({ clip, clipRadius }: CssValues<LayerSchema>): string | undefined {
  if (!clip && !clipRadius) return undefined;
  const [x, y, width, height] = clip ?? WHOLE;
  const insets = [y, 1 - x - width, 1 - y - height, x].map((share) => `${share * 100}%`);
  return `inset(${insets.join(' ')} round ${clipRadius}px)`;
}

export const layerDefinition: Definition<LayerSchema> = {
  name: 'Layer',
  role: 'other',
  props,
  conceals: true,
  standIn: (values) => ({
    isolation: 'isolate',
    opacity: values.opacity,
    mixBlendMode: values.blend,
    clipPath: clipPathOf(values),
  }),
  create: createLayer,
};
