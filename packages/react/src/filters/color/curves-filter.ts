'use client';

import { CurvesTexture, parseToneCurve, toneCurve, type Point } from '../../../../core/src/index.js';
import { defineFilter } from '../../define/define-filter.js';
import { ALONG_CURVES } from './curves-glsl.js';

type Curve = readonly Point[] | undefined;
type Curves = readonly [rgb: Curve, red: Curve, green: Curve, blue: Curve];

const GENTLE_S: Curve = [
  [0, 0],
  [0.25, 0.18],
  [0.75, 0.84],
  [1, 1],
];

/** A curve is level beyond its points, so only one that runs from corner to corner can change nothing. */
const isStraight = (curve: Curve) =>
  !curve || (curve[0]?.[0] === 0 && curve.at(-1)?.[0] === 1 && curve.every(([input, output]) => input === output));

/** Keeps a texture of the curves, and fills it again only when one of them changes. */
function followCurves(present: () => Curves) {
  const texture = new CurvesTexture(true);
  let held: Curves | undefined;
  const sync = () => {
    const curves = present();
    if (held?.every((curve, at) => curve === curves[at])) return;
    held = curves;
    const [rgb, ...ownCurves] = curves;
    const overall = toneCurve(curves.some(Boolean) ? rgb : GENTLE_S);
    const channels = ownCurves.map(toneCurve);
    texture.set((input, channel) => overall(channels[channel]?.(input) as number));
  };
  return { texture, sync };
}

/** Maps tones along smooth curves, as a photo editor does. With no curve given it adds a gentle S of contrast. */
export const CurvesFilter = /* @__PURE__ */ defineFilter({
  name: 'CurvesFilter',
  props: {
    /** `[input, output]` points from 0 to 1 for all three channels. It applies after their own curves. */
    rgb: { type: 'data', parse: parseToneCurve },
    /** The points of the red channel's curve. */
    red: { type: 'data', parse: parseToneCurve },
    /** The points of the green channel's curve. */
    green: { type: 'data', parse: parseToneCurve },
    /** The points of the blue channel's curve. */
    blue: { type: 'data', parse: parseToneCurve },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, min: 0, max: 1, neutral: 0 },
  },
  setup: ({ props }) => followCurves(() => [props.rgb, props.red, props.green, props.blue]),
  neutral({ rgb, red, green, blue, amount }) {
    const curves = [rgb, red, green, blue];
    return !amount || (curves.some(Boolean) && curves.every(isStraight));
  },
  // Its entries are a quarter of a level apart, so nothing is gained by blending them.
  uniforms: { curves: { type: 'sampler2D', media: (_, { state }) => state.texture, nearest: true } },
  helpers: ALONG_CURVES,
  exactAtNeutral: true,
  color: /* glsl */ `return vec4(mix(color.rgb, alongCurves(color.rgb), amount), color.a);`,
});
