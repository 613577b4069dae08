import { VideoTexture as ThreeVideoTexture } from 'three';
import { ConvolutionFilter, VideoTexture } from 'undula';
import { loadVideo, photoAtCanvasSize } from '../../inputs.js';
import { deviceSize, type Contender } from '../../job.js';
import {
  convolutionMesh,
  expectSharpened,
  glReactConvolution,
  r3fConvolution,
  sharpenAmount,
  sharpenKernel,
  sharpenPass,
  tapSampling,
  type Kernel,
} from '../../kits/convolution.js';
import { r3f } from '../../kits/r3f.js';
import { byHand, createPass, float, openContext, videoTexture } from '../../kits/raw.js';
import { Box, undula, undulaFilters } from '../../kits/undula.js';
import { convolveAxis, normalised, sharpened } from '../../reference/convolve.js';
import { blank, loadPicture, pictureOf } from '../../reference/picture.js';
import { cardsJob } from '../cards/index.js';
import { sharpen } from '../sharpen.js';
import type { Variety } from './variety.js';

const SIDE = 15;
const REACH = (SIDE - 1) / 2;
/** No zero, no symmetry and no way to split it. */
const WEIGHTS = normalised(Array.from({ length: SIDE * SIDE }, (_, at) => 1.1 + Math.sin(at * at)));

const bias = (phase: number) => 0.01 + 0.05 * phase;
const kernel: Kernel = (phase) => ({ weights: WEIGHTS, bias: bias(phase) });

const dense: Variety = {
  name: 'dense',
  title: 'A dense 15×15 kernel, on a canvas a third as wide',
  scale: 1 / 3,
  sources: photoAtCanvasSize,
  async expect({ sources, pixelRatio }, phase) {
    const photo = await loadPicture(sources[0]);
    const picture = blank(photo);
    picture.data.fill(255 * bias(phase));
    for (let row = 0; row < SIDE; row++) {
      const across = convolveAxis(photo, WEIGHTS.slice(row * SIDE, (row + 1) * SIDE), 'x', pixelRatio);
      const onlyRow = Array.from({ length: SIDE }, (_, at) => Number(at === row));
      convolveAxis(across, onlyRow, 'y', pixelRatio).data.forEach((value, at) => (picture.data[at]! += value));
    }
    return [{ what: 'picture', picture, minDecibels: 45 }];
  },
  contenders: {
    ...undulaFilters((drive) => <ConvolutionFilter kernel={WEIGHTS} bias={drive(bias)} />),
    r3f: r3fConvolution(kernel),
    'gl-react': glReactConvolution(kernel),
    hand: byHand(tapSampling, (gl, photo, { width, height }) => {
      const reads = WEIGHTS.map((weight, at) => {
        const offset = [((at % SIDE) - REACH) / width, (REACH - Math.floor(at / SIDE)) / height];
        return `sum += texture(source, uv + vec2(${offset.map(float)})).rgb * ${float(weight)};`;
      });
      const pass = createPass(gl, `vec3 sum = vec3(value); ${reads.join('\n')} color = vec4(sum, 1.0);`);
      return (phase) => pass(photo, null, bias(phase));
    }),
  },
};

const handOnVideo: Contender = async (stage) => {
  const loading = loadVideo(stage.sources[0], !stage.still);
  const gl = openContext(stage);
  const pass = sharpenPass(gl, stage);
  const video = await loading;
  const latestFrame = videoTexture(gl, video, video.videoWidth === stage.width ? tapSampling(stage) : 'LINEAR');
  const update = (phase: number) => pass(latestFrame(), null, sharpenAmount(phase));
  update(0);
  return update;
};

const onVideo: Variety = {
  name: 'video',
  title: '3×3 sharpen on playing video',
  sources: async ({ clip }) => [clip],
  async expect(stage, phase) {
    const frame = pictureOf(await loadVideo(stage.sources[0], false), deviceSize(stage));
    const expectations = expectSharpened(
      (amount) => sharpened(frame, amount, stage.pixelRatio),
      phase,
      stage,
      stage.pixelRatio,
    );
    // WebGL and a 2D canvas enlarge a video's colour planes differently.
    return expectations.map((expectation) => ({ ...expectation, minDecibels: 36 }));
  },
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <VideoTexture src={stage.sources[0]} fit="fill" playing={!stage.still} />
        <ConvolutionFilter kernel="sharpen" amount={drive(sharpenAmount)} />
      </Box>
    )),
    r3f: r3f(async (stage) => {
      const texture = new ThreeVideoTexture(await loadVideo(stage.sources[0], !stage.still));
      return convolutionMesh(Object.assign(texture, { needsUpdate: true }), sharpenKernel, stage);
    }),
    hand: handOnVideo,
  },
};

export const neighbourhoodJobs: Variety[] = [
  dense,
  {
    ...sharpen,
    name: 'ratio-2',
    title: '3×3 sharpen at pixel ratio 2, on a canvas half as wide',
    scale: 1 / 2,
    viewport: { pixelRatio: 2 },
    targets: [],
  },
  onVideo,
  { ...cardsJob(16, 8, { width: 64, height: 64 }), name: 'thumbnails', title: '128 sharpened thumbnails of 64×64' },
];
