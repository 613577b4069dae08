import { newStep, type Look, type Props } from './look.js';

const lookOf = (effects: Record<string, Props>): Look =>
  Object.entries(effects).map(([name, props]) => newStep(name, props));

/** A tone curve by its outputs, at the five inputs that the curve control has. */
const curve = (...outputs: number[]) => outputs.map((output, at) => [at / 4, output]);

export const S_CURVE = curve(0, 0.18, 0.51, 0.84, 1);

export const PRESETS = {
  Original: lookOf({}),
  Ripple: lookOf({
    BloomFilter: { amount: 0.7 },
    RippleMesh: { amplitude: 0.04, frequency: 9, decay: 0.6, origin: [0.5, 0.75], lighting: 0.8, segments: 96 },
  }),
  Cinema: lookOf({
    ColorMatrixFilter: {},
    CurvesFilter: { rgb: curve(0.02, 0.2, 0.5, 0.8, 0.98) },
    BloomFilter: { amount: 0.6, tint: '#ffc9a0' },
    VignetteFilter: { amount: 0.5 },
    GrainFilter: { amount: 0.025 },
  }),
  Fluted: lookOf({ SaturateFilter: { amount: 1.3 }, GlassFilter: { cellSize: 48, dispersion: 0.45 } }),
  Neon: lookOf({
    GrayscaleFilter: {},
    CurvesFilter: {
      red: curve(0.02, 0.2, 0.85, 1, 1),
      green: curve(0, 0.04, 0.16, 0.62, 1),
      blue: curve(0.12, 0.52, 0.62, 0.4, 0.8),
    },
    ChromaticFilter: { distance: 4 },
    BloomFilter: { amount: 0.8, tint: '#ff8ad8' },
  }),
  Comic: lookOf({
    ExposureFilter: { stops: 0.5 },
    SaturateFilter: { amount: 1.7 },
    HalftoneFilter: { cellSize: 8 },
  }),
  Noir: lookOf({
    GrayscaleFilter: {},
    UnsharpFilter: { amount: 0.6, radius: 24 },
    CurvesFilter: { rgb: S_CURVE },
    VignetteFilter: { amount: 0.7 },
    GrainFilter: { amount: 0.05, colorfulness: 0 },
  }),
  Prism: lookOf({
    KaleidoscopeFilter: { segments: 8, angle: 40, origin: [0.4, 0.7] },
    SaturateFilter: { amount: 1.4 },
    BloomFilter: { amount: 0.6 },
    VignetteFilter: {},
  }),
  Sketch: lookOf({ MedianFilter: { radius: 1 }, EdgeFilter: { amount: 0.72, gain: 5, background: '#fffaf0' } }),
  Terminal: lookOf({
    CurvesFilter: { rgb: S_CURVE },
    AsciiFilter: { cellSize: 14, ink: '#5dff8f', background: '#010a05', backdrop: 0 },
    BloomFilter: { amount: 0.5, threshold: 0.4, radius: 10 },
  }),
  Tape: lookOf({
    SaturateFilter: { amount: 1.35 },
    GlitchFilter: { amount: 0.35 },
    ChromaticFilter: { distance: 3, mode: 'linear' },
    GrainFilter: { amount: 0.05, speed: 24 },
  }),
  Handheld: lookOf({
    ContrastFilter: {},
    DitherFilter: { cellSize: 3, monochrome: true },
    DuotoneFilter: { shadows: '#0f2a1d', highlights: '#dff7a1' },
  }),
};
