import { ConvolutionFilter } from 'undula';
import { photoAtCanvasSize } from '../inputs.js';
import { deviceSize, fasterThanPeers, NEAR_HAND_WRITTEN, type Job } from '../job.js';
import { glReactConvolution, r3fConvolution, type Kernel } from '../kits/convolution.js';
import { byHand, createPass, createTarget, float, mergedTaps } from '../kits/raw.js';
import { undulaFilters } from '../kits/undula.js';
import { convolveBothAxes, normalised } from '../reference/convolve.js';
import { loadPicture } from '../reference/picture.js';

const BINOMIAL = [1, 8, 28, 56, 70, 56, 28, 8, 1];
const KERNEL = BINOMIAL.flatMap((row) => BINOMIAL.map((column) => row * column));
const ROW_WEIGHTS = normalised(BINOMIAL);
const WEIGHTS = normalised(KERNEL);

const bias = (phase: number) => 0.01 + 0.05 * phase;
const kernel: Kernel = (phase) => ({ weights: WEIGHTS, bias: bias(phase) });

const hand = byHand('LINEAR', (gl, photo, stage) => {
  // Two taps make one read only when they are one texel apart.
  const separate = ROW_WEIGHTS.map((weight, index) => ({ offset: index - (BINOMIAL.length - 1) / 2, weight }));
  const taps = stage.pixelRatio === 1 ? mergedTaps(ROW_WEIGHTS) : separate;
  const sum = taps.map(({ weight }, index) => `texture(source, tap${index}).rgb * ${float(weight)}`).join(' + ');
  const across = createPass(
    gl,
    `color = vec4(${sum}, 1.0);`,
    taps.map(({ offset }) => [offset / stage.width, 0]),
  );
  const down = createPass(
    gl,
    `color = vec4(${sum} + value, 1.0);`,
    taps.map(({ offset }) => [0, offset / stage.height]),
  );
  const between = createTarget(gl, deviceSize(stage));
  return (phase) => {
    across(photo, between);
    down(between.texture, null, bias(phase));
  };
});

export default [
  {
    name: 'kernel',
    title: '9×9 binomial kernel, given as 81 numbers',
    order: 20,
    sources: photoAtCanvasSize,
    async expect({ sources, pixelRatio }, phase) {
      const smooth = convolveBothAxes(await loadPicture(sources[0]), ROW_WEIGHTS, pixelRatio);
      const picture = { ...smooth, data: smooth.data.map((value) => value + 255 * bias(phase)) };
      return [{ what: 'picture', picture, minDecibels: 45 }];
    },
    contenders: {
      ...undulaFilters((drive) => <ConvolutionFilter kernel={KERNEL} bias={drive(bias)} />),
      r3f: r3fConvolution(kernel),
      'gl-react': glReactConvolution(kernel),
      hand,
    },
    targets: [fasterThanPeers(7), NEAR_HAND_WRITTEN],
  },
] satisfies Job[];
