'use client';

import { onDemand, type Point } from '../../../core/src/index.js';
import { defineMesh } from './define-mesh.js';
import type { Drops } from './ripple-drops.js';

/** What a RippleMesh's `ref` gives. */
export interface RippleHandle {
  /** Starts a ring at a point of the picture. The default is `origin`. */
  drop(point?: Point): void;
}

type DropsCode = { Drops: typeof Drops };

const dropping = onDemand(() => import('./ripple-drops.js'));

/** A sheet that wears its children's picture and ripples. Outside a `<Scene>` it covers the canvas. */
export const RippleMesh = /* @__PURE__ */ defineMesh({
  name: 'RippleMesh',
  heightField: true,
  props: {
    /** The height of the wave, in mesh units. */
    amplitude: { type: 'number', default: 0.05, range: [0, 0.2] },
    /** Half waves for each mesh unit. */
    frequency: { type: 'number', default: 5, range: [0, 20] },
    /** Radians of phase for each second. A change never makes the wave jump. */
    speed: { type: 'number', default: 3, range: [0, 12], clock: true },
    /** How fast the wave fades with distance. */
    decay: { type: 'number', default: 0, min: 0, range: [0, 5] },
    /** The point of the picture that the wave spreads from. */
    origin: { type: 'point', default: [0.5, 0.5] },
    /** With `press`, the sheet rests until it is pressed or `ref.drop()` is called. */
    trigger: { type: 'enum', options: ['always', 'press'], default: 'always' },
  },

  setup(context, pointUnder) {
    const state = {
      drops: undefined as Drops | undefined,
      dropsOf: ({ Drops }: DropsCode) => (state.drops ??= new Drops(context, pointUnder)),
      handle: {
        drop: (point) =>
          void dropping
            .load()
            .then((code) => state.dropsOf(code).add(point))
            .catch(context.report),
      } as RippleHandle,
      start: () => () => state.drops?.stop(),
      update: () => state.drops?.update(),
    };
    return state;
  },

  shape({ trigger }, { state, node }) {
    const code = trigger === 'press' && node.stage.need(dropping);
    return code ? state.dropsOf(code) : state.drops;
  },
  code: (drops) => ({
    displace: /* glsl */ `
      float r = length((uv - origin) * sheetSize);
      // The first option of trigger is always.
      float z = trigger == 0 ? exp(-decay * r) * sin(phase - PI * frequency * r) : 0.0;
      ${drops?.glsl ?? ''}
      return vec3(position.xy, amplitude * z);
    `,
    uniforms: { phase: { type: 'float', value: (_, { time }) => time % (2 * Math.PI) }, ...drops?.uniforms },
  }),
  isFlat: ({ amplitude, trigger }, { state }) => !amplitude || (trigger === 'press' && !state.drops?.count),
  animated: ({ amplitude, trigger }) => !!amplitude && trigger === 'always',
});
