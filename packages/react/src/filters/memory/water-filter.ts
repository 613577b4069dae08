'use client';

import { clamp, followEventSource, Problem, type Point } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';
import { cellOf, COURANT, MAX_STIRS, Pool, type Stir } from './pool.js';
import { watchStrokes, type StrokeListener } from './strokes.js';
import { SHADE, STEP, STEP_HELPERS, SURFACE, SURFACE_HELPERS } from './water-glsl.js';

/** What a WaterFilter's `ref` gives. */
export interface WaterHandle {
  /** Lets a drop fall on a point of the picture, by default the middle. A press has a `strength` of 1. */
  drop(point?: Point, strength?: number): void;
  /** Draws a finger through the water from one point to another. */
  stir(from: Point, to: Point, strength?: number): void;
  /** Makes the water flat at once. */
  calm(): void;
}

const HOVER_STRENGTH = 0.6;
const MAX_STRENGTH = 10;
/** Past this, a slow device shows slow waves. Catching up would only make its next frame slower still. */
const MAX_CATCH_UP_SECONDS = 1 / 15;

/** The `index`th raindrop. It is the same on every run, so that a video renders the same each time. */
function raindrop(index: number): Stir {
  const random = (salt: number) => Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
  const point: Point = [random(1), random(2)];
  return { from: point, to: point, strength: 0.5 + 0.5 * random(3), size: 0.7 + 0.3 * random(4) };
}

/** Puts the picture under water that the pointer, a finger, rain or code can stir. Calm water costs nothing. */
export const WaterFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'WaterFilter',
  props: {
    /** How far below the surface the picture lies. The deeper it is, the more the waves bend it. */
    depth: { type: 'length', default: 140, min: 0, max: 2000, range: [0, 400], step: 1 },
    /** How much the waves glint, mirror the sky and focus the light. */
    lighting: { type: 'number', default: 0.7, min: 0, max: 1 },
    /** The size of a drop or a finger. */
    radius: { type: 'length', default: 24, min: 1, max: 500, range: [10, 60], step: 1 },
    /** The lengths that a wave travels in a second. */
    waveSpeed: { type: 'length', default: 150, min: 10, max: 600, step: 1 },
    /** The seconds from the last stir until the water is calm. */
    duration: { type: 'number', default: 4, min: 0.1, max: 60, range: [0.5, 12], step: 0.1 },
    /** The drops that fall by themselves in a second. While any do, the canvas stays awake. */
    rain: { type: 'number', default: 0, min: 0, max: 100, range: [0, 20], step: 0.5 },
    /** What stirs it besides code: a pointer that moves over it, only one that is pressed, or none. */
    trigger: { type: 'enum', options: ['hover', 'press', 'none'], default: 'hover' },
  },

  setup(context) {
    const { node, props, keepMoving, invalidate, report } = context;
    const { stage } = node;
    const pool = new Pool();
    // The first drop falls at once.
    let rainDue = 1;
    let raindrops = 0;
    let lastTime: number | undefined;

    const stir = (from: Point, to: Point, strength = 1) => {
      if (![from?.[0], from?.[1], to?.[0], to?.[1], strength].every(Number.isFinite))
        return report(new Problem('invalid-prop', 'a stir takes points of two finite numbers, and a finite strength'));
      // On a stopped clock, stirs would pile up unseen.
      if (!(stage.clock.running || stage.clock.fixed) || node.props.enabled === false) return;
      if (pool.isCalm) lastTime = stage.clock.time;
      pool.stir({ from, to, strength: clamp(strength, -MAX_STRENGTH, MAX_STRENGTH), size: 1 });
      invalidate();
    };
    const handle: WaterHandle = {
      drop: (point = [0.5, 0.5], strength = 1) => stir(point, point, strength),
      stir,
      calm() {
        pool.calm();
        invalidate();
      },
    };

    const strokes: StrokeListener = {
      press: (point) => props.trigger !== 'none' && stir(point, point),
      move(from, to, pressed) {
        const stirs = props.trigger === 'hover' || (props.trigger === 'press' && pressed);
        if (stirs && (from[0] !== to[0] || from[1] !== to[1])) stir(from, to, pressed ? 1 : HOVER_STRENGTH);
      },
    };

    return {
      pool,
      handle,
      start: () => followEventSource(stage, (source) => watchStrokes(source, stage.facade.picture, strokes)),
      update() {
        const passed = Math.max(context.time - (lastTime ?? context.time), 0);
        const seconds = stage.clock.fixed ? passed : Math.min(passed, MAX_CATCH_UP_SECONDS);
        lastTime = context.time;
        pool.advance(seconds, (props.waveSpeed as number) / cellOf(context.box), props.duration as number);
        if (props.rain && seconds) {
          rainDue = Math.min(rainDue + props.rain * seconds, MAX_STIRS);
          for (; rainDue >= 1; rainDue--) pool.stir(raindrop(raindrops++));
        }
        // On a stopped clock the waves stand still, and nothing needs drawing.
        if (seconds || stage.clock.running) keepMoving();
      },
    };
  },

  // Bytes cannot hold a wave.
  neutral: ({ depth, lighting, rain }, { state, abilities }) =>
    (state.pool.isCalm && !rain) || (!depth && !lighting) || !abilities.float,
  shape(_, { box }): Point {
    const cell = cellOf(box);
    return [Math.ceil(box.width / cell) / (box.pixelWidth || 1), Math.ceil(box.height / cell) / (box.pixelHeight || 1)];
  },
  passes: (scale) => [
    {
      memory: true,
      scale,
      float: true,
      raw: true,
      repeat: (_, { state }) => state.pool.takeSteps(),
      helpers: STEP_HELPERS,
      sample: STEP,
      uniforms: {
        courant: { type: 'float', value: () => COURANT },
        damping: { type: 'float', value: (_, { state }) => state.pool.damping },
        paths: { type: `vec4[${MAX_STIRS}]`, value: (_, { state }) => state.pool.paths },
        forces: { type: `vec2[${MAX_STIRS}]`, value: (_, { state }) => state.pool.forces },
        startsFlat: { type: 'bool', value: (_, { state }) => state.pool.startsFlat },
        stirCount: { type: 'int', value: (_, { state }) => state.pool.count },
      },
    },
    {
      scale,
      float: true,
      raw: true,
      helpers: SURFACE_HELPERS,
      sample: SURFACE,
      uniforms: {
        intoStep: { type: 'float', value: (_, { state }) => state.pool.due },
        visibility: { type: 'float', value: (_, { state }) => state.pool.visibility },
      },
    },
    { sample: SHADE, edge: 'mirror', cost: 2 },
  ],
});
