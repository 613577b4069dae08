'use client';

import { pair, type Box } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';

/**
 * The height at which a line begins, and its greatest strength. Reads that lie a `share` of a pixel out see only that
 * share of a step, so the threshold shrinks with it. A lone line then covers that share of its pixels and a hatching
 * all of them, and the limit lies between the two.
 */
function limitsOf(threshold: number, radius: number, { pixelRatio }: Box) {
  const share = Math.min(radius * pixelRatio, 1);
  return pair(threshold * share, Math.sqrt(share));
}

/** Draws the picture's edges as lines, by the size of its Sobel gradient. */
export const EdgeFilter = /* @__PURE__ */ defineFilter({
  name: 'EdgeFilter',
  props: {
    /** Mixes the drawing with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
    /** How strong the lines are. At 1, only a step from black to white gives a full line. */
    gain: { type: 'number', default: 4, min: 0, range: [0, 12], step: 0.1 },
    /** A step smaller than this draws nothing. 1 is from black to white. */
    threshold: { type: 'number', default: 0.03, min: 0, max: 1, range: [0, 0.5], step: 0.005 },
    /** How far a line reaches to each side of its edge. */
    radius: { type: 'length', default: 1, min: 0, max: 16, range: [0.5, 4], step: 0.5 },
    /** The colour of the lines. */
    color: { type: 'color', default: '#23202b' },
    /** The colour between them. Where it is transparent, the picture shows. */
    background: { type: 'color', default: '#f6f1e7' },
  },
  shape: ({ radius }, { box }) => Number.isInteger(radius * box.pixelRatio),
  code: (onPixels) => ({ onPixels }),
  uniforms: { limits: { type: 'vec2', value: ({ threshold, radius }, { box }) => limitsOf(threshold, radius, box) } },
  cost: 9,
  sample: /* glsl */ `
    vec2 reach = radius / size;
    vec2 across = vec2(reach.x, 0.0);
    vec2 down = vec2(0.0, reach.y);
    vec4 falling = source(uv + reach) - source(uv - reach);
    vec4 rising = source(uv + across - down) - source(uv - across + down);
    vec4 x = falling + rising + 2.0 * (source(uv + across) - source(uv - across));
    vec4 y = falling - rising + 2.0 * (source(uv + down) - source(uv - down));
    vec4 squares = (x * x + y * y) / 16.0;
    float height = sqrt(max(dot(squares.rgb, vec3(1.0 / 3.0)), squares.a));

    vec4 picture = source(uv);
    vec3 drawing = mix(picture.rgb, background.rgb * picture.a, background.a);
    drawing = mix(drawing, color.rgb * picture.a, color.a * clamp(gain * (height - limits.x), 0.0, limits.y));
    return vec4(mix(picture.rgb, drawing, amount), picture.a);
  `,
  standIn: ({ amount }) => `grayscale(${amount})`,
});
