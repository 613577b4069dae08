import * as filters from 'pixi-filters';
import { ColorMatrixFilter, DisplacementFilter, NoiseFilter, Sprite, Texture, type Filter } from 'pixi.js';
import { context2d, loadImage } from '../../inputs.js';
import type { Shelf, Stage } from '../../job.js';
import { pixiGaussian } from '../../kits/blurs.js';
import { openPixi } from '../../kits/pixi.js';
import { COPY, inputsOf, LUT_SIDE, lutEntries, notesOf, SHADOW_COLOR } from './inputs.js';

const textureOf = async (url: string) => Texture.from(await loadImage(url));

/** The table's slices side by side. */
function lutStrip() {
  const strip = new ImageData(LUT_SIDE ** 2, LUT_SIDE);
  lutEntries().forEach((entry, index) => {
    const [red, green, blue] = [index % LUT_SIDE, Math.floor(index / LUT_SIDE) % LUT_SIDE, index / LUT_SIDE ** 2];
    const bytes = [...entry, 1].map((level) => level * 255);
    strip.data.set(bytes, 4 * (green * strip.width + Math.floor(blue) * LUT_SIDE + red));
  });
  const context = context2d(strip);
  context.putImageData(strip, 0, 0);
  return Texture.from(context.canvas.transferToImageBitmap());
}

function colorMatrix(setUp: (filter: ColorMatrixFilter) => void) {
  const filter = new ColorMatrixFilter();
  setUp(filter);
  return filter;
}

const NEED_BLENDING = ['BlurFilter', 'DropShadowFilter'];

const middleOf = ({ width, height }: Stage) => ({ x: width / 2, y: height / 2 });

/** Each is set up for the picture of Undula's effect of that name. */
const EFFECTS: Record<string, (stage: Stage, sprite: Sprite) => Promise<Filter> | Filter | undefined> = {
  [COPY]: () => undefined,
  AsciiFilter: () => new filters.AsciiFilter({ size: 10 }),
  BloomFilter: () => new filters.AdvancedBloomFilter({ threshold: 0.68, bloomScale: 0.3, blur: 20 }),
  BlurFilter() {
    const { filter, setSigma } = pixiGaussian();
    setSigma(8);
    return filter;
  },
  BrightnessFilter: () => colorMatrix((filter) => filter.brightness(1.25, false)),
  BulgeFilter: () => new filters.BulgePinchFilter({ radius: 240, strength: 0.65 }),
  ChromaticFilter: () => new filters.RGBSplitFilter({ red: [-6, 0], green: [0, 0], blue: [6, 0] }),
  ColorMatrixFilter: () =>
    colorMatrix((filter) => {
      filter.matrix = [1.22, 0.02, -0.16, 0, -0.01, -0.04, 0.98, 0.08, 0, 0, -0.18, 0.42, 0.66, 0, 0.05, 0, 0, 0, 1, 0];
    }),
  ContrastFilter: () => colorMatrix((filter) => filter.contrast(0.3, false)),
  ConvolutionFilter: ({ width, height }) =>
    new filters.ConvolutionFilter({ matrix: [0, -1, 0, -1, 5, -1, 0, -1, 0], width, height }),
  async DisplaceFilter(stage, { parent }) {
    const { width, height } = stage;
    const sprite = new Sprite({ texture: await textureOf(inputsOf(stage).waves), width, height });
    parent?.addChild(sprite);
    return new DisplacementFilter({ sprite, scale: 30 });
  },
  async DropShadowFilter(stage, sprite) {
    sprite.texture = await textureOf(inputsOf(stage).cutOut);
    return new filters.DropShadowFilter({
      offset: { x: 0, y: 12 },
      color: SHADOW_COLOR,
      alpha: 1,
      blur: 8,
      quality: 4,
    });
  },
  GlitchFilter: () => new filters.GlitchFilter({ slices: 15, offset: 60, red: [-3, 0], blue: [3, 0] }),
  GradientTexture: () =>
    new filters.ColorGradientFilter({
      type: filters.ColorGradientFilter.LINEAR,
      angle: 135,
      stops: ['#2b1a78', '#c2389b', '#ffb36b'].map((color, index) => ({ offset: index / 2, color, alpha: 1 })),
    }),
  GrainFilter: () => new NoiseFilter({ noise: 0.1 }),
  GrayscaleFilter: () => new filters.GrayscaleFilter(),
  'HalftoneFilter mono': () => new filters.DotFilter({ angle: 0, scale: 0.74 }),
  HueRotateFilter: () => colorMatrix((filter) => filter.hue(90, false)),
  InvertFilter: () => colorMatrix((filter) => filter.negative(false)),
  LutFilter: () => new filters.ColorMapFilter({ colorMap: lutStrip() }),
  // A read for each pixel and a fifth of the streak, which is the fewest that show no ghosts.
  MotionBlurFilter: () => new filters.MotionBlurFilter({ velocity: { x: 28, y: 0 }, kernelSize: 25 }),
  'NoiseTexture 1 octave'({ width }, sprite) {
    sprite.texture = Texture.WHITE;
    return new filters.SimplexNoiseFilter({ noiseScale: width / 400 });
  },
  PixelateFilter: () => new filters.PixelateFilter(16),
  ProgressiveBlurFilter: ({ width, height }) =>
    new filters.TiltShiftFilter({ blur: 30, gradientBlur: height, start: { x: 0, y: 0 }, end: { x: width, y: 0 } }),
  SaturateFilter: () => colorMatrix((filter) => filter.saturate(0.6, false)),
  SepiaFilter: () => colorMatrix((filter) => filter.sepia(false)),
  SwirlFilter: (stage) =>
    new filters.TwistFilter({ radius: 260, angle: -Math.PI, padding: 0, offset: middleOf(stage) }),
  ZoomBlurFilter: (stage) => new filters.ZoomBlurFilter({ strength: 0.15, center: middleOf(stage) }),
};

export const pixiShelf: Shelf = {
  effects: notesOf(EFFECTS, {
    AsciiFilter: 'one pixel of each cell, and glyphs of 5×5 dots',
    GrainFilter: 'white noise, with no grain size',
    PixelateFilter: 'one pixel of each block, not its mean',
  }),
  async open(stage) {
    const { app, sprite } = await openPixi(stage);
    const photo = sprite.texture;
    return async (name) => {
      sprite.texture = photo;
      const filter = await EFFECTS[name]!(stage, sprite);
      sprite.setSize(stage.width, stage.height);
      if (filter && !NEED_BLENDING.includes(name)) filter.blendMode = 'none';
      if (filter?.resolution === 1) filter.resolution = 'inherit';
      sprite.filters = filter ? [filter] : [];
      app.render();
      return () => app.render();
    };
  },
};
