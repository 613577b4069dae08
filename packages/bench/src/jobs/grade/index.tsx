import { ColorMatrixFilter, defaultFilterVert, Filter, type ColorMatrix } from 'pixi.js';
import { BlendFunction, Effect } from 'postprocessing';
import { Uniform } from 'three';
import { BrightnessFilter, ContrastFilter, HueRotateFilter, SaturateFilter, SepiaFilter, VignetteFilter } from 'undula';
import { photoAtCanvasSize } from '../../inputs.js';
import { fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Job } from '../../job.js';
import { glReact } from '../../kits/gl-react.js';
import { pixi } from '../../kits/pixi.js';
import { composer } from '../../kits/postprocessing.js';
import { loadTexture, r3f, screenMesh } from '../../kits/r3f.js';
import { byHand, createPass } from '../../kits/raw.js';
import { COPY_SHADER, fragmentShader } from '../../kits/shaders.js';
import { undulaFilters } from '../../kits/undula.js';
import { loadPicture } from '../../reference/picture.js';
import {
  brightness,
  colorSteps,
  CONTRAST,
  GLSL_STEPS,
  graded,
  HUE_DEGREES,
  SATURATION,
  SEPIA,
  VIGNETTE,
  withConstant,
  type ColorStep,
} from './steps.js';

const undulaGrade = undulaFilters((drive) => (
  <>
    <BrightnessFilter amount={drive(brightness)} />
    <ContrastFilter amount={CONTRAST} />
    <HueRotateFilter angle={HUE_DEGREES} />
    <SaturateFilter amount={SATURATION} />
    <SepiaFilter amount={SEPIA} />
    <VignetteFilter {...VIGNETTE} />
  </>
));

const r3fGrade = r3f(async ({ sources, peerSampling }) => {
  const uniforms = GLSL_STEPS.map(({ value }) => new Uniform(value));
  const effects = GLSL_STEPS.map(
    ({ type, glsl }, index) =>
      new Effect(
        `Step${index}`,
        /* glsl */ `uniform ${type} value;
        void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
          vec3 rgb = inputColor.rgb;
          ${glsl}
          outputColor = vec4(rgb, 1.0);
        }`,
        { blendFunction: BlendFunction.SRC, uniforms: new Map([['value', uniforms[index]!]]) },
      ),
  );
  const scene = (
    <>
      {screenMesh(await loadTexture(sources[0], peerSampling), COPY_SHADER, {})}
      {composer(effects)}
    </>
  );
  return { scene, update: (phase) => void (uniforms[0]!.value = brightness(phase)) };
});

const pixiMatrix = ({ matrix, offset }: ColorStep) =>
  [0, 3, 6].flatMap((row) => [...matrix.slice(row, row + 3), 0, offset]).concat(0, 0, 0, 1, 0) as ColorMatrix;

const pixiGrade = pixi(() => {
  const options = { resolution: 'inherit', blendMode: 'none' } as const;
  const colors = colorSteps(0).map((step) =>
    Object.assign(new ColorMatrixFilter(options), { matrix: pixiMatrix(step) }),
  );
  const fragment = /* glsl */ `precision highp float;
  in vec2 vTextureCoord;
  out vec4 finalColor;
  uniform sampler2D uTexture;
  uniform vec4 uInputSize;
  uniform vec4 uOutputFrame;
  void main() {
    vec2 uv = vTextureCoord * uInputSize.xy / uOutputFrame.zw;
    vec3 rgb = texture(uTexture, vTextureCoord).rgb;
    ${withConstant(GLSL_STEPS.at(-1)!)}
    finalColor = vec4(rgb, 1.0);
  }`;
  const vignette = Filter.from({ gl: { vertex: defaultFilterVert, fragment }, ...options });
  return {
    filters: [...colors, vignette],
    update: (phase) => void (colors[0]!.matrix = pixiMatrix(colorSteps(phase)[0]!)),
  };
});

const glReactGrade = glReact(() =>
  GLSL_STEPS.map(({ type, value, glsl }, index) => ({
    frag: fragmentShader(
      `uniform ${type} value;`,
      /* glsl */ `vec3 rgb = texture2D(source, uv).rgb;
      ${glsl}
      gl_FragColor = vec4(rgb, 1.0);`,
    ),
    uniforms: (phase) => ({ value: index === 0 ? brightness(phase) : value }),
  })),
);

const hand = byHand('NEAREST', (gl, photo) => {
  const steps = GLSL_STEPS.map((step, index) => (index === 0 ? step.glsl : withConstant(step)));
  const pass = createPass(gl, `vec3 rgb = texture(source, uv).rgb; ${steps.join('\n')} color = vec4(rgb, 1.0);`);
  return (phase) => pass(photo, null, brightness(phase));
});

export default [
  {
    name: 'grade',
    title: 'Brightness, contrast, hue, saturation, sepia, vignette',
    order: 30,
    sources: photoAtCanvasSize,
    expect: async ({ sources }, phase) => [
      { what: 'picture', picture: graded(await loadPicture(sources[0]), phase), minDecibels: 42 },
    ],
    contenders: {
      ...undulaGrade,
      r3f: r3fGrade,
      pixi: pixiGrade,
      'gl-react': glReactGrade,
      hand,
    },
    targets: [fasterThanPeers(1.9), NEAR_HAND_WRITTEN, NO_GARBAGE],
  },
] satisfies Job[];
