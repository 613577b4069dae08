'use client';

import type { EffectContext } from '../../../../core/src/index.js';
import { defineMultiPassFilter } from '../../define/define-multi-pass-filter.js';

/** The rate of the exponential fade, for each `duration`. */
const FADE_RATE = 3;
/** The fade aims this far below nothing, so that it gets there in exactly one `duration`. */
const UNDERSHOOT = 1 / (Math.exp(FADE_RATE) - 1);
/** Shares of the duration below which a fade would be lost in rounding, in half floats and in bytes. */
const LEAST_FADE = { float: 1 / 120, bytes: 1 / 30 };

/** Keeps the time of one trail. */
class Trail {
  /** The share of the trail that is left after this frame. */
  kept = 0;
  /** Shares of the duration: until the trail has gone, and gone by since it was last faded. */
  #left = 0;
  #owed = 0;
  #time?: number;
  /** Whether the app moves the clock itself, through the `time` prop. */
  #isStepped = false;
  /** What the memory holds a picture of, if anything. */
  #seen?: { inputVersion: number; box: unknown };
  readonly #context: EffectContext;

  constructor(context: EffectContext) {
    this.#context = context;
  }

  sync(): void {
    const { activity, stage } = this.#context.node;
    if (activity !== 'on' || !stage.isWatched) this.#seen = undefined;
  }

  update(): void {
    const { props, time, node, keepMoving } = this.#context;
    const seconds = time - (this.#time ?? time);
    this.#time = time;
    this.#isStepped = node.stage.clock.fixed && (this.#isStepped || seconds > 0);
    if (this.#left <= 0 && seconds) this.#owed = 0;
    // A clock that is set back leaves no trail of what has yet to happen.
    this.#owed += seconds < 0 ? 1 : seconds / (props.duration as number);
    if (this.#left > 0 && (seconds || node.stage.clock.running)) keepMoving();
  }

  /** Works out `kept` for the frame that is being drawn. */
  fade(inputVersion: number): void {
    const { abilities, box, node, invalidate } = this.#context;
    const { running } = node.stage.clock;
    const hasChanged = inputVersion !== this.#seen?.inputVersion;
    // On a stopped clock, pictures would pile up and never fade.
    const startsAfresh = box !== this.#seen?.box || (hasChanged && !running && !this.#isStepped);
    this.#seen = { inputVersion, box };

    const share = this.#owed < LEAST_FADE[abilities.float ? 'float' : 'bytes'] ? 0 : this.#owed;
    this.#owed -= share;
    this.#left = startsAfresh ? 0 : hasChanged ? 1 : this.#left - share;
    this.kept = this.#left > 0 ? Math.exp(-FADE_RATE * share) : 0;
    if (hasChanged && running && this.#left) invalidate();
  }
}

/** What of the picture `before` is a trail, beside the picture `now`. Both are premultiplied. */
const TRAILS = {
  lighten: 'max(before - now, 0.0)',
  blend: 'before - now',
  // Only what the picture no longer covers, or a soft edge would build up on itself.
  behind: 'before * (max(before.a - now.a, 0.0) / max(before.a, 1e-6))',
};

/** Whatever moves or changes leaves a fading trail. Once that has gone, the canvas sleeps. */
export const TrailFilter = /* @__PURE__ */ defineMultiPassFilter({
  name: 'TrailFilter',
  props: {
    /** The seconds until a trail has gone, at any frame rate. 0 leaves the picture alone. */
    duration: { type: 'number', default: 1, min: 0, max: 60, range: [0, 5], step: 0.05, neutral: 0 },
    /** `lighten`: bright things leave trails. `blend`: everything does. `behind`: a cut-out does, behind itself. */
    mode: { type: 'enum', options: ['lighten', 'blend', 'behind'], default: 'lighten' },
  },
  setup: (context) => new Trail(context),
  shape: ({ mode }) => mode,
  passes: (mode) => [
    {
      memory: true,
      float: true,
      onPixels: true,
      repeat(_, { state }, inputVersion) {
        state.fade(inputVersion);
        return 1;
      },
      uniforms: { kept: { type: 'float', value: (_, { state }) => state.kept } },
      // As a colour step, it shares its draw with those before it.
      color: /* glsl */ `
        const float UNDERSHOOT = ${UNDERSHOOT};
        vec4 now = premultiply(color);
        vec4 before = previous(uv);
        vec4 trail = ${TRAILS[mode]};
        vec4 sizes = abs(trail);
        float largest = max(max(sizes.r, sizes.g), max(sizes.b, sizes.a));
        return unpremultiply(now + trail * (max((largest + UNDERSHOOT) * kept - UNDERSHOOT, 0.0) / max(largest, 1e-6)));
      `,
    },
  ],
});
