'use client';

import type { Rgba } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { LUMINANCE } from '../../glsl/luminance.js';

/** Added to a pixel's brightness before dividing by it, so that the noise in dark pixels is not taken for colour. */
const NOISE_FLOOR = 0.05;
/** A key with less colour than this is more and more a grey, which only brightness can tell from others. */
const VIVID = 0.35;

/** What the shader needs to know of the key colour. */
function describeKey([red, green, blue]: Rgba) {
  const brightness = Math.max(red, green, blue);
  const mean = (red + green + blue) / 3;
  const cast = [red, green, blue].map((channel) => (channel - mean) / (brightness + NOISE_FLOOR));
  const vividness = Math.hypot(...cast);
  const greyness = Math.max(1 - vividness / VIVID, 0);
  return {
    signature: [...cast, brightness],
    // Middle grey comes to lie 1 away, from a vivid key as from black or white.
    weights: [...Array<number>(3).fill((1 - greyness) / Math.max(vividness, VIVID) + 2 * greyness), 2 * greyness],
    hue: cast.map((channel) => channel / Math.max(vividness, VIVID)),
  };
}

/** Makes a green screen, or a backdrop of any other colour, transparent. Shadows on a coloured screen go with it. */
export const ChromaKeyFilter = /* @__PURE__ */ defineFilter({
  name: 'ChromaKeyFilter',
  props: {
    /** The colour of the screen. */
    keyColor: { type: 'color', default: '#00b140' },
    /** How far from the key a colour is still wholly removed, where 1 is as far as grey is from a vivid key. */
    tolerance: { type: 'number', default: 0.42, min: 0, max: 2, range: [0, 1] },
    /** How much further colours stay partly transparent, on the same scale. */
    softness: { type: 'number', default: 0.4, min: 0, max: 2, range: [0, 1] },
    /** How much of the screen's cast is taken out of what remains. */
    spill: { type: 'number', default: 1, min: 0, max: 1 },
    /** How transparent the screen becomes. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  uniforms: {
    signature: { type: 'vec4', value: ({ keyColor }) => describeKey(keyColor).signature },
    weights: { type: 'vec4', value: ({ keyColor }) => describeKey(keyColor).weights },
    keyHue: { type: 'vec3', value: ({ keyColor }) => describeKey(keyColor).hue },
  },
  helpers: /* glsl */ `
    ${LUMINANCE}
    float matteOf(vec3 rgb, vec3 chroma) {
      float brightness = brightest(rgb);
      float away = length((vec4(chroma / (brightness + ${NOISE_FLOOR}), brightness) - signature) * weights);
      return smoothstep(0.0, 1.0, (away - tolerance) / max(softness, 1e-4));
    }
    // A solid pixel loses the key's hue only where that outweighs its others, and an edge loses all of it.
    // Its lightness stays, or the subject would get a dark outline.
    vec3 spillIn(vec3 chroma, float matte) {
      float along = dot(chroma, keyHue);
      return (keyHue - luminance(keyHue)) * max(along - length(chroma - keyHue * along) * matte * 0.5, 0.0);
    }
  `,
  exactAtNeutral: true,
  color: /* glsl */ `
    vec3 chroma = color.rgb - dot(color.rgb, vec3(1.0 / 3.0));
    float matte = matteOf(color.rgb, chroma);
    return vec4(color.rgb - spillIn(chroma, matte) * spill * amount, color.a * mix(1.0, matte, amount));
  `,
});
