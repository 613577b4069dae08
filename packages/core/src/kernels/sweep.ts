import type { Effect } from '../effects/effect.js';
import { coveringTriangle } from '../plan/shader.js';
import { pair, type Edge, type Picture, type Step } from '../plan/step.js';
import type { Schema } from '../props/schema.js';
import type { Kernel } from './kernel.js';

/** One use of a convolution, with the props that its passes need. */
export type Convolution = Effect<Schema, unknown> & {
  readonly props: {
    readonly kernel: Kernel;
    readonly divisor?: number;
    readonly step: number;
    readonly amount: number;
    readonly edge: Edge;
    readonly preserveAlpha?: boolean;
  };
};

/** Keeps one convolution's kernel in its cheapest form as its weights change. */
export interface Solver {
  /**
   * Takes the kernel's weights over its divisor and the pixels between taps, and returns what its programs depend on.
   * A kernel that `follows` one of its own size keeps that one's programs where it can.
   */
  solve(weights: readonly number[], stride: number, follows: boolean): unknown;
  plan(input: Picture): Picture;
}

/** Ends a sweep's GLSL, given `sum` and the input's own `centre`. */
export const FINISH = /* glsl */ `
  float alpha = mix(clamp(sum.a, 0.0, 1.0), centre.a, keepsAlpha);
  return mix(centre, vec4(clamp(sum.rgb + bias * alpha, 0.0, alpha), alpha), amount);
`;

export const keepsAlpha = ({ props }: Convolution): boolean => props.preserveAlpha ?? props.kernel.isSigned;

/**
 * The step of one pass, whose `body` may use `weights[i]` and the points `at[i]`. Those are worked out for each vertex
 * from `offsets`, which are the kernel's structure and stand in the code.
 */
export function sweepStep(
  effect: Convolution,
  offsets: readonly string[],
  weights: () => Float32Array,
  body: string,
): Step {
  const { props, node: owner } = effect;
  const varying = ` vec2 at[${offsets.length || 1}];`;
  return {
    kind: 'sample',
    owner,
    edge: props.edge,
    cost: weights().length,
    vertex: `out${varying}${coveringTriangle(offsets.map((offset, i) => `at[${i}]=uv+stride*vec2(${offset});`).join(''))}`,
    helpers: `in${varying}`,
    body,
    uniforms: {
      ...effect.uniforms(),
      weights: { type: `float[${weights().length}]`, value: weights },
      stride: { type: 'vec2', value: () => pair(props.step / owner.box.width, props.step / owner.box.height) },
      keepsAlpha: { type: 'float', value: () => +keepsAlpha(effect) },
    },
  };
}
