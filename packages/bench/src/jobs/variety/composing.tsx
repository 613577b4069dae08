import { ImageTexture, Layer, Transition } from 'undula';
import type { Sources } from '../../job.js';
import { pixiScene } from '../../kits/pixi.js';
import { byHand, createPass } from '../../kits/raw.js';
import { Box, undula } from '../../kits/undula.js';
import { cutOut, painted, photos, type Variety } from './variety.js';

const share = (phase: number) => 0.1 + 0.8 * phase;
const TOP_OPACITY = 0.7;

/** One pass, in which the job's further sources are `other0`, `other1` and so on. */
const inOnePass = (body: string) =>
  byHand('NEAREST', (gl, photo, _stage, others) => {
    const pass = createPass(gl, body, [], others);
    return (phase) => pass(photo, null, share(phase));
  });

const layers: Variety = {
  name: 'layers',
  title: 'A photo, another multiplied over it, and a faded cut-out',
  sources: async (setting) => [...(await photos(2)(setting)), await cutOut(setting)] as Sources,
  expect: painted(42, (paper, { width, height }, phase, images) =>
    images.forEach((image, index) => {
      paper.globalAlpha = [1, share(phase), TOP_OPACITY][index]!;
      paper.globalCompositeOperation = index === 1 ? 'multiply' : 'source-over';
      paper.drawImage(image, 0, 0, width, height);
    }),
  ),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <ImageTexture src={stage.sources[0]} />
        <Layer blend="multiply" opacity={drive(share)}>
          <ImageTexture src={stage.sources[1]} />
        </Layer>
        <Layer opacity={TOP_OPACITY}>
          <ImageTexture src={stage.sources[2]} />
        </Layer>
      </Box>
    )),
    pixi: pixiScene((_stage, [, middle, top]) => {
      middle!.blendMode = 'multiply';
      top!.alpha = TOP_OPACITY;
      return (phase) => void (middle!.alpha = share(phase));
    }),
    hand: inOnePass(/* glsl */ `vec3 under = texture(source, uv).rgb * mix(vec3(1.0), texture(other0, uv).rgb, value);
    vec4 top = texture(other1, uv);
    color = vec4(mix(under, top.rgb, top.a * ${TOP_OPACITY}), 1.0);`),
  },
};

const fade: Variety = {
  name: 'fade',
  title: 'A transition that fades between two photos',
  sources: photos(2),
  expect: painted(42, (paper, { width, height }, phase, [from, to]) => {
    paper.drawImage(from!, 0, 0, width, height);
    paper.globalAlpha = share(phase);
    paper.drawImage(to!, 0, 0, width, height);
  }),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <Transition to={<ImageTexture src={stage.sources[1]} />} progress={drive(share)}>
          <ImageTexture src={stage.sources[0]} />
        </Transition>
      </Box>
    )),
    pixi: pixiScene((_stage, sprites) => (phase) => void (sprites[1]!.alpha = share(phase))),
    hand: inOnePass(/* glsl */ `color = mix(texture(source, uv), texture(other0, uv), value);`),
  },
};

export const composingJobs = [layers, fade];
