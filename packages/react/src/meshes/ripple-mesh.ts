'use client';

import { listen, onDemand, type Point } from '../../../core/src/index.js';
import { defineMesh } from './define-mesh.js';
import type { Drops } from './ripple-drops.js';

export interface RippleHandle {
  /** Starts a ring at a point of the picture. The default is `origin`. */
  drop(point?: Point): void;
}

const DEFAULT_SPEED = 3;
const dropping = onDemand(() => import('./ripple-drops.js'));

/** A sheet that wears its children's picture and ripples. Outside a `<Scene>` it covers the canvas. */
export const RippleMesh = /* @__PURE__ */ defineMesh({
  name: 'RippleMesh',
  heightField: true,
  props: {
    /** The height of the wave, in mesh units. */
    amplitude: { type: 'number', default: 0.05, range: [0, 0.2], step: 0.005 },
    /** Half waves for each mesh unit. */
    frequency: { type: 'number', default: 5, range: [0, 20], step: 0.1 },
    /** Radians of phase for each second. A change never makes the wave jump. */
    speed: { type: 'number', default: DEFAULT_SPEED, range: [0, 12], step: 0.1, clock: true },
    /** How fast the wave fades with distance. */
    decay: { type: 'number', default: 0, min: 0, range: [0, 5], step: 0.1 },
    /** The point of the picture that the wave spreads from. */
    origin: { type: 'point', default: [0.5, 0.5] },
    /** With `press`, the sheet rests until it is pressed or `ref.drop()` is called. */
    trigger: { type: 'enum', options: ['always', 'press'], default: 'always' },
  },

  setup({ node, props, keepMoving, report }, pointUnder) {
    const { stage } = node;
    const { clock } = stage;
    const drop = async (point = props.origin as Point) => {
      const { Drops } = await dropping.load();
      state.drops ??= new Drops();
      // On a stopped clock, drops would pile up unseen.
      if (clock.running || clock.fixed) state.drops.add(point);
      stage.wake();
    };
    const onPress = (event: PointerEvent) => {
      const at = props.trigger === 'press' && node.attached && dropping.module?.pointOf(event, stage.facade.picture);
      const point = at && pointUnder(at);
      if (point) state.handle.drop(point);
    };
    const state = {
      drops: undefined as Drops | undefined,
      handle: { drop: (point?: Point) => void drop(point).catch(report) } as RippleHandle,
      start: () => listen(stage.eventSource, 'pointerdown', onPress),
      update() {
        const seconds = (clock.delta * Math.abs(props.speed)) / DEFAULT_SPEED;
        if (props.speed && state.drops?.advance(seconds)) keepMoving();
      },
    };
    return state;
  },

  shape({ trigger }, { state, node }) {
    const Drops = trigger === 'press' && node.stage.need(dropping)?.Drops;
    return Drops ? (state.drops ??= new Drops()) : state.drops;
  },
  code: (drops) => ({
    displace: /* glsl */ `
      float r = length((uv - origin) * sheetSize);
      float z = hasWave ? exp(-decay * r) * sin(phase - PI * frequency * r) : 0.0;
      ${drops?.glsl ?? ''}
      return vec3(position.xy, amplitude * z);
    `,
    uniforms: {
      hasWave: { type: 'bool', value: ({ trigger }) => trigger === 'always' },
      phase: { type: 'float', value: (_, { time }) => time % (2 * Math.PI) },
      ...drops?.uniforms,
    },
  }),
  reach: ({ amplitude }) => amplitude,
  isFlat: ({ amplitude, trigger }, { state }) => !amplitude || (trigger === 'press' && !state.drops?.count),
  animated: ({ amplitude, trigger }) => !!amplitude && trigger === 'always',
});
