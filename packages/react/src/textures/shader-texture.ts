'use client';

import { parseShadertoy, shadertoyDefinition } from '../../../core/src/index.js';
import { createComponent, type PictureComponent, type PictureProps } from '../define/component.js';

const RINGS = `void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
  float wave = 7.0 * length(p) + sin(2.0 * p.x + 0.5 * iTime) * cos(3.0 * p.y) - iTime;
  fragColor = vec4(vec3(0.6, 0.4, 0.55) + vec3(0.4, 0.3, 0.12) * cos(wave + vec3(0, 0.7, 2.4)), 1);
}`;

const definition = /* @__PURE__ */ shadertoyDefinition({
  name: 'ShaderTexture',
  props: {
    /** An image shader as Shadertoy has it, with `mainImage`. While an edit is wrong, the last good one is drawn. */
    code: { type: 'data', default: RINGS, parse: parseShadertoy },
    /** The picture behind the sampler `iChannel0`: the size of the canvas, with y up and straight alpha. */
    iChannel0: { type: 'picture' },
    /** The picture behind `iChannel1`. */
    iChannel1: { type: 'picture' },
    /** The picture behind `iChannel2`. */
    iChannel2: { type: 'picture' },
    /** The picture behind `iChannel3`. */
    iChannel3: { type: 'picture' },
    /** What the channels hold outside 0 to 1. */
    wrap: { type: 'enum', options: ['repeat', 'clamp'], default: 'repeat' },
    /** `iMouse` follows the pointer while it is pressed, as on Shadertoy, or whenever it is over the picture. */
    mouse: { type: 'enum', options: ['drag', 'hover'], default: 'drag' },
    /** Uses the shader's alpha, which Shadertoy ignores. */
    transparent: { type: 'boolean', default: false },
    /** How fast `iTime` runs. 0 holds it still. */
    speed: { type: 'number', default: 1, range: [0, 4], clock: true },
    /** The colour of the stand-in, since CSS cannot run a shader. */
    placeholder: { type: 'color', default: '#3a2f57' },
  } as const,
  standIn: ({ placeholder, transparent }) => (transparent ? undefined : placeholder),
});

/** Runs a Shadertoy image shader as it is pasted, with `iTime`, `iResolution`, `iMouse` and pictures as channels. */
export const ShaderTexture: PictureComponent<typeof definition.props, PictureProps> =
  /* @__PURE__ */ createComponent(definition);
