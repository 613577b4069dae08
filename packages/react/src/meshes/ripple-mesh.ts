'use client';

import type { ReactNode } from 'react';
import {
  DROP_LIFE_SECONDS,
  Drops,
  listen,
  MAX_DROPS,
  pointOf,
  sheetDefinition,
  type Point,
} from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

export interface RippleHandle {
  /** Starts a ring at a point of the picture. The default is `origin`. */
  drop(point?: Point): void;
}

const DEFAULT_SPEED = 3;

const definition = /* @__PURE__ */ sheetDefinition({
  name: 'RippleMesh',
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

  setup({ node, props, keepMoving }, view) {
    const { stage } = node;
    const drops = new Drops();
    const drop = (point = props.origin ?? [0.5, 0.5]) => {
      // On a stopped clock, drops would pile up unseen.
      if (stage.clock.running || stage.clock.fixed) drops.add(point);
      stage.wake();
    };
    const onPress = (event: PointerEvent) => {
      const point = props.trigger === 'press' && node.attached && view.pointUnder(pointOf(event, stage.facade.picture));
      if (point) drop(point);
    };
    return {
      drops,
      handle: { drop },
      start: () => listen(stage.eventSource, 'pointerdown', onPress),
      update() {
        if (props.speed && drops.advance((stage.clock.delta * Math.abs(props.speed)) / DEFAULT_SPEED)) keepMoving();
      },
    };
  },

  displace: /* glsl */ `
    const float DROP_SPEED = 11.0;
    float r = length((uv - origin) * sheetSize);
    float z = hasWave ? exp(-decay * r) * sin(phase - PI * frequency * r) : 0.0;

    // Each drop is a few waves behind a front that travels outwards, and dies away by the end of its life.
    for (int i = 0; i < dropCount; i++) {
      r = length((uv - drops[i].xy) * sheetSize);
      float behind = max(DROP_SPEED * drops[i].z - PI * frequency * r + PI, 0.0);
      float left = 1.0 - drops[i].z / ${DROP_LIFE_SECONDS}.0;
      float strength = smoothstep(0.0, 0.15, drops[i].z) * left * left * exp(-decay * r);
      z -= strength * sin(behind) * smoothstep(0.0, PI, behind) * exp(-0.008 * behind * behind);
    }
    return vec3(position.xy, amplitude * z);
  `,
  uniforms: {
    hasWave: { type: 'bool', value: ({ trigger }) => trigger === 'always' },
    phase: { type: 'float', value: (_, { time }) => time % (2 * Math.PI) },
    drops: { type: `vec4[${MAX_DROPS}]`, value: (_, { state }) => state.drops.packed },
    dropCount: { type: 'int', value: (_, { state }) => state.drops.count },
  },
  isFlat: ({ amplitude, trigger }, { state }) => !amplitude || (trigger === 'press' && !state.drops.count),
  animated: ({ amplitude, trigger }) => !!amplitude && trigger === 'always',
});

/** A sheet that wears its children's picture and ripples. Outside a `<Scene>` it covers the canvas. */
export const RippleMesh = /* @__PURE__ */ createComponent<
  typeof definition.props,
  PictureProps & { children?: ReactNode },
  RippleHandle
>(definition);
