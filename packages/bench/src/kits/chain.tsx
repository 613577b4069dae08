// Each contender for a chain of steps, composed as its library composes them.
import { ColorMatrixFilter, defaultFilterVert, Filter, type ColorMatrix } from 'pixi.js';
import { BlendFunction, Effect } from 'postprocessing';
import { createElement, Fragment } from 'react';
import { Uniform } from 'three';
import type { Size } from '../inputs.js';
import type { Job, Stage, Update } from '../job.js';
import { loadPicture, overWhite } from '../reference/picture.js';
import { glReact } from './gl-react.js';
import { pixi } from './pixi.js';
import { composer } from './postprocessing.js';
import { loadTexture, r3f, screenMesh } from './r3f.js';
import { byHand, createPass, float } from './raw.js';
import { COPY_SHADER, fragmentShader } from './shaders.js';
import { applied, type ColorMap, type Step } from './steps.js';
import { undulaFilters, type Drive } from './undula.js';

type Chain = (size: Size) => Step[];

export const elementsOf = (steps: Step[], drive: Drive) =>
  createElement(Fragment, null, ...steps.map(({ element }) => element(drive)));

/** A step with its value written into the source. */
const withConstant = ({ type, value, glsl }: Step) =>
  `{ const ${type} value = ${type}(${[value(0)].flat().map(float)}); ${glsl} }`;

/** What a step gives, from `rgb` and the straight colour `read`. The page wants the last one premultiplied. */
const resultOf = ({ transparent }: Stage, isLast: boolean) =>
  transparent ? `vec4(rgb${isLast ? ' * read.a' : ''}, read.a)` : 'vec4(rgb, 1.0)';

/** postprocessing's effects for the steps. It moves `uv` in the order of its list, so the warps are reversed. */
export function effectsOf(steps: Step[], stage: Stage) {
  const uniforms = steps.map(({ value }) => new Uniform(value(0)));
  const effects = steps.map(({ type, glsl, warp }, index) => {
    const main = warp
      ? /* glsl */ `void mainUv(inout vec2 uv) { ${glsl} }`
      : /* glsl */ `void mainImage(const in vec4 read, const in vec2 uv, out vec4 outputColor) {
          vec3 rgb = read.rgb;
          ${glsl}
          outputColor = ${resultOf(stage, index === steps.length - 1)};
        }`;
    const options = { blendFunction: BlendFunction.SRC, uniforms: new Map([['value', uniforms[index]!]]) };
    return new Effect(`Step${index}`, `uniform ${type} value; ${main}`, options);
  });
  const warps = effects.splice(0, steps.filter(({ warp }) => warp).length);
  const update: Update = (phase) => void (uniforms[0]!.value = steps[0]!.value(phase));
  return { effects: [...warps.reverse(), ...effects], update };
}

const r3fChain = (chain: Chain) =>
  r3f(async (stage) => {
    const { effects, update } = effectsOf(chain(stage), stage);
    const scene = (
      <>
        {screenMesh(await loadTexture(stage.sources[0], stage.peerSampling), COPY_SHADER, {})}
        {composer(effects)}
      </>
    );
    return { scene, update };
  });

const PIXI_OPTIONS = { resolution: 'inherit', blendMode: 'none' } as const;

const pixiMatrix = ({ matrix, offset }: ColorMap) =>
  [0, 3, 6].flatMap((row) => [...matrix.slice(row, row + 3), 0, offset]).concat(0, 0, 0, 1, 0) as ColorMatrix;

function pixiFilter(step: Step) {
  if (step.map) return Object.assign(new ColorMatrixFilter(PIXI_OPTIONS), { matrix: pixiMatrix(step.map(0)) });
  const fragment = /* glsl */ `precision highp float;
  in vec2 vTextureCoord;
  out vec4 finalColor;
  uniform sampler2D uTexture;
  uniform vec4 uInputSize;
  uniform vec4 uOutputFrame;
  void main() {
    vec2 uv = vTextureCoord * uInputSize.xy / uOutputFrame.zw;
    vec3 rgb = texture(uTexture, vTextureCoord).rgb;
    ${withConstant(step)}
    finalColor = vec4(rgb, 1.0);
  }`;
  return Filter.from({ gl: { vertex: defaultFilterVert, fragment }, ...PIXI_OPTIONS });
}

/** For a chain with no warp. */
const pixiChain = (steps: Step[]) =>
  pixi(() => {
    const filters = steps.map(pixiFilter);
    return {
      filters,
      update: (phase) => void Object.assign(filters[0]!, { matrix: pixiMatrix(steps[0]!.map!(phase)) }),
    };
  });

/** Reads `source` once, through the warps, and runs the other steps on that. */
function fused(steps: Step[], glslOf: (step: Step) => string, texture: string) {
  const warps = steps.filter(({ warp }) => warp).reverse();
  return /* glsl */ `vec2 point = uv;
  { vec2 uv = point; ${warps.map(glslOf).join('\n')} point = uv; }
  vec4 read = ${texture}(source, point);
  vec3 rgb = read.rgb;
  ${steps.slice(warps.length).map(glslOf).join('\n')}`;
}

const glReactChain = (chain: Chain) =>
  glReact((stage) =>
    chain(stage).map((step, index, { length }) => ({
      frag: fragmentShader(
        `uniform ${step.type} value;`,
        `${fused([step], ({ glsl }) => glsl, 'texture2D')} gl_FragColor = ${resultOf(stage, index === length - 1)};`,
      ),
      uniforms: (phase) => ({ value: step.value(phase) }),
    })),
  );

const handChain = (chain: Chain) =>
  byHand(
    (stage) => (chain(stage)[0]?.warp ? 'LINEAR' : 'NEAREST'),
    (gl, photo, stage) => {
      const steps = chain(stage);
      const body = fused(steps, (step) => (step === steps[0] ? `{ ${step.glsl} }` : withConstant(step)), 'texture');
      const pass = createPass(gl, `${body} color = ${resultOf(stage, true)};`);
      return (phase) => pass(photo, null, Number(steps[0]!.value(phase)));
    },
  );

/** The reference and the contenders for a chain on the job's first source. */
export const chained = (chain: Chain, minDecibels: number) =>
  ({
    async expect(stage, phase) {
      const picture = applied(await loadPicture(stage.sources[0]), chain(stage), phase);
      return [{ what: 'picture', picture: stage.transparent ? overWhite(picture) : picture, minDecibels }];
    },
    contenders: {
      ...undulaFilters((drive, stage) => elementsOf(chain(stage), drive)),
      r3f: r3fChain(chain),
      'gl-react': glReactChain(chain),
      hand: handChain(chain),
    },
  }) satisfies Partial<Job>;

/** The same for colour steps alone, which Pixi has too. */
export function colorChain(steps: Step[], minDecibels: number) {
  const { expect, contenders } = chained(() => steps, minDecibels);
  return { expect, contenders: { ...contenders, pixi: pixiChain(steps) } };
}
