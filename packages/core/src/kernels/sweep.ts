import type { Effect } from '../effects/effect.js';
import { coveringTriangle } from '../plan/shader.js';
import { pair, type Edge, type Step } from '../plan/step.js';
import type { Schema } from '../props/schema.js';
import type { KernelInput } from './presets.js';

/** One use of a convolution, with the props that its passes need. */
export type Convolution = Effect<Schema, unknown> & {
  readonly props: {
    readonly kernel: KernelInput;
    readonly divisor?: number;
    readonly step: number;
    readonly amount: number;
    readonly edge: Edge;
    readonly preserveAlpha?: boolean;
  };
};

/** Ends a sweep's GLSL, given `sum`, the input's own `centre` and `keepsAlpha`. */
export const FINISH = /* glsl */ `
  float alpha = keepsAlpha ? centre.a : clamp(sum.a, 0.0, 1.0);
  return mix(centre, vec4(clamp(sum.rgb + bias * alpha, 0.0, alpha), alpha), amount);
`;

export const strideOf = ({ props, box }: Convolution): number => props.step * box.pixelRatio;

/** Whether whole taps fall on the centres of pixels. */
export const isAligned = (effect: Convolution): boolean => !(strideOf(effect) % 1);

/** The step of one pass, whose `body` may use the points `at[i]`, worked out for each vertex from `offsets`. */
export function sweepStep(
  effect: Convolution,
  offsets: readonly string[],
  body: string,
  uniforms: Step['uniforms'],
): Step {
  const { props, node: owner } = effect;
  const varying = ` vec2 at[${offsets.length || 1}];`;
  const points = offsets.map((offset, i) => `at[${i}]=uv+stride*vec2(${offset});`).join('');
  const stride = { type: 'vec2', value: () => pair(props.step / owner.box.width, props.step / owner.box.height) };
  return {
    kind: 'sample',
    owner,
    edge: props.edge,
    cost: offsets.length,
    onPixels: isAligned(effect),
    vertex: `out${varying}${coveringTriangle(points)}`,
    helpers: `in${varying}`,
    body,
    uniforms: { ...effect.uniforms(), ...uniforms, stride },
  };
}
