import * as post from 'postprocessing';
import * as THREE from 'three';
import { deviceSize, type Shelf, type Stage } from '../../job.js';
import { postprocessingBlur } from '../../kits/blurs.js';
import { loadTexture, screenObject } from '../../kits/r3f.js';
import { COPY_SHADER } from '../../kits/shaders.js';
import { COPY, LUT_SIDE, lutEntries, notesOf } from './inputs.js';

function lut() {
  const bytes = new Uint8Array(lutEntries().flatMap((entry) => [...entry, 1].map((level) => Math.round(level * 255))));
  const texture = new THREE.Data3DTexture(bytes, LUT_SIDE, LUT_SIDE, LUT_SIDE);
  return Object.assign(texture, { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter, needsUpdate: true });
}

function gentleS() {
  const entries = 256;
  const level = (share: number) => 255 * (share - 0.08 * Math.sin(2 * Math.PI * share));
  const bytes = Uint8Array.from({ length: entries }, (_, index) => Math.round(level(index / (entries - 1))));
  return Object.assign(new THREE.DataTexture(bytes, entries, 1, THREE.RedFormat), { needsUpdate: true });
}

/** Its own DotScreenEffect prints one screen. This is that effect's pattern and hard cut, once for each ink. */
function fourDotScreens(scale: number) {
  const turns = [45, 15, 75, 0].map(THREE.MathUtils.degToRad);
  const axis = (part: (angle: number) => number) =>
    new THREE.Uniform(new THREE.Vector4().fromArray(turns.map((turn) => part(turn) * scale)));
  const glsl = /* glsl */ `uniform vec4 cosines;
  uniform vec4 sines;
  void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
    vec2 place = uv * resolution;
    vec4 pattern = sin(place.x * cosines + place.y * sines) * sin(place.y * cosines - place.x * sines);
    float brightest = max(inputColor.r, max(inputColor.g, inputColor.b));
    vec4 light = vec4(brightest, inputColor.rgb / max(brightest, 1e-3));
    vec4 bare = clamp(10.0 * light - 5.0 + 4.0 * pattern, 0.0, 1.0);
    outputColor = vec4(bare.yzw * bare.x, inputColor.a);
  }`;
  const uniforms = new Map(Object.entries({ cosines: axis(Math.cos), sines: axis(Math.sin) }));
  return new post.Effect('FourDotScreens', glsl, { uniforms });
}

/** Each is set up for the picture of Undula's effect of that name. */
const EFFECTS: Record<string, (stage: Stage) => post.Effect | post.Pass | undefined> = {
  [COPY]: () => undefined,
  AsciiFilter: ({ pixelRatio }) => new post.ASCIIEffect({ cellSize: 10 * pixelRatio }),
  BloomFilter: () => new post.BloomEffect({ luminanceThreshold: 0.68, luminanceSmoothing: 0.32, levels: 6 }),
  BlurFilter({ pixelRatio }) {
    const { pass, setSigma } = postprocessingBlur(15, pixelRatio);
    setSigma(8);
    return pass;
  },
  BrightnessFilter: () => new post.BrightnessContrastEffect({ brightness: 0.09 }),
  ChromaticFilter: ({ width }) =>
    new post.ChromaticAberrationEffect({
      offset: new THREE.Vector2(-6 / width, 0),
      radialModulation: false,
      modulationOffset: 0,
    }),
  ContrastFilter: () => new post.BrightnessContrastEffect({ contrast: 1 - 1 / 1.3 }),
  CurvesFilter: () => new post.LUT1DEffect(gentleS()),
  GlitchFilter: () => Object.assign(new post.GlitchEffect(), { mode: post.GlitchMode.CONSTANT_MILD }),
  GrainFilter() {
    const noise = new post.NoiseEffect({ blendFunction: post.BlendFunction.OVERLAY });
    noise.blendMode.opacity.value = 0.15;
    return noise;
  },
  GrayscaleFilter: () => new post.ColorAverageEffect(),
  HalftoneFilter: ({ pixelRatio }) => fourDotScreens(0.74 / pixelRatio),
  'HalftoneFilter mono': ({ pixelRatio }) => new post.DotScreenEffect({ angle: 0, scale: 0.74 / pixelRatio }),
  HueRotateFilter: () => new post.HueSaturationEffect({ hue: Math.PI / 2 }),
  LutFilter: () => new post.LUT3DEffect(lut()),
  PixelateFilter: ({ pixelRatio }) => new post.PixelationEffect(16 * pixelRatio),
  PosterizeFilter: () => new post.ColorDepthEffect({ bits: 3 * Math.log2(5) }),
  ProgressiveBlurFilter: () =>
    new post.TiltShiftEffect({ offset: 1, focusArea: 2, feather: 1.2, kernelSize: post.KernelSize.VERY_LARGE }),
  SaturateFilter: () => new post.HueSaturationEffect({ saturation: 1 - 1 / 1.6 }),
  SepiaFilter: () => new post.SepiaEffect(),
  VignetteFilter: () => new post.VignetteEffect({ offset: 0.35, darkness: 0.5 }),
};

export const postprocessingShelf: Shelf = {
  effects: notesOf(EFFECTS, {
    AsciiFilter: 'one pixel of each cell, not its mean',
    GrainFilter: 'white noise, with no grain size',
    HalftoneFilter: 'its one screen written out for four inks, with no smoothing, ink or paper',
    PixelateFilter: 'one pixel of each block, not its mean',
    ProgressiveBlurFilter: 'fades to one blur',
  }),
  async open(stage) {
    const renderer = new THREE.WebGLRenderer({ antialias: false, depth: false, stencil: false });
    Object.assign(renderer, { outputColorSpace: THREE.LinearSRGBColorSpace, autoClear: false });
    const { width, height } = deviceSize(stage);
    renderer.setSize(width, height, false);
    stage.root.appendChild(renderer.domElement).style.width = `${stage.width}px`;
    const photo = await loadTexture(stage.sources[0], stage.peerSampling);
    const scene = new THREE.Scene().add(screenObject(photo, COPY_SHADER, {}));
    const camera = new THREE.PerspectiveCamera();
    const composer = new post.EffectComposer(renderer, { depthBuffer: false });
    return async (name) => {
      const step = EFFECTS[name]!(stage);
      // The photo stays in sRGB throughout, so no effect need convert it.
      if (step instanceof post.Effect) Object.assign(step, { inputColorSpace: THREE.LinearSRGBColorSpace });
      composer.removeAllPasses();
      composer.addPass(Object.assign(new post.RenderPass(scene, camera), { clear: false }));
      if (step) composer.addPass(step instanceof post.Effect ? new post.EffectPass(camera, step) : step);
      composer.render();
      return () => composer.render();
    };
  },
};
