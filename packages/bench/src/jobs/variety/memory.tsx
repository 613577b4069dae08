import { Uniform } from 'gl-react';
import { BrightnessFilter, ImageTexture, TrailFilter } from 'undula';
import { photoAtCanvasSize } from '../../inputs.js';
import { deviceSize } from '../../job.js';
import { glReact } from '../../kits/gl-react.js';
import { byHand, createPass, createTarget, float } from '../../kits/raw.js';
import { COPY_SHADER, fragmentShader } from '../../kits/shaders.js';
import { Box, undula } from '../../kits/undula.js';
import { loadPicture } from '../../reference/picture.js';
import type { Variety } from './variety.js';

/** The time of one frame, as a share of the trail's second. */
const SECONDS_EACH_FRAME = 0.2;
// The fade is exponential, and aims below nothing so that it ends on time.
const FADE_RATE = 3;
const KEPT = Math.exp(-FADE_RATE * SECONDS_EACH_FRAME);
const UNDERSHOOT = 1 / (Math.exp(FADE_RATE) - 1);

const level = (phase: number) => 0.95 - 0.9 * phase;

const trailGlsl = (texture: string, previous: string) => /* glsl */ `vec3 now = ${texture}(source, uv).rgb * value;
vec3 trail = max(${texture}(${previous}, uv).rgb - now, 0.0);
float largest = max(max(trail.r, trail.g), max(trail.b, 1e-6));
float left = max(largest * ${float(KEPT)} - ${float(UNDERSHOOT * (1 - KEPT))}, 0.0);
vec4 trailed = vec4(now + trail * left / largest, 1.0);`;

const clock = { phase: 0, time: 0 };

/** The clock moves by one step for each new phase, so the check knows how far the trail has faded. */
function timeAt(phase: number) {
  if (phase !== clock.phase) Object.assign(clock, { phase, time: clock.time + SECONDS_EACH_FRAME });
  return clock.time;
}

export const trailJob: Variety = {
  name: 'trail',
  title: 'A trail behind a flickering photo',
  sources: photoAtCanvasSize,
  async expect({ sources }, phase) {
    const picture = await loadPicture(sources[0]);
    const drop = level(0) - level(phase);
    for (let at = 0; at < picture.data.length; at += 4) {
      const rgb = picture.data.subarray(at, at + 3);
      const largest = Math.max((Math.max(...rgb) / 255) * drop, 1e-6);
      const left = Math.max((largest + UNDERSHOOT) * KEPT - UNDERSHOOT, 0) / largest;
      rgb.forEach((value, channel) => (rgb[channel] = value * (level(phase) + drop * left)));
    }
    return [{ what: 'picture', picture, minDecibels: 42 }];
  },
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage} time={drive(timeAt)}>
        <ImageTexture src={stage.sources[0]} />
        <BrightnessFilter amount={drive(level)} />
        <TrailFilter duration={1} />
      </Box>
    )),
    'gl-react': glReact(() => [
      {
        frag: fragmentShader(
          'uniform sampler2D previous; uniform float value;',
          `${trailGlsl('texture2D', 'previous')} gl_FragColor = trailed;`,
        ),
        uniforms: (phase) => ({ value: level(phase), previous: Uniform.Backbuffer }),
        backbuffering: true,
      },
      { frag: COPY_SHADER, uniforms: () => ({}) },
    ]),
    hand: byHand('NEAREST', (gl, photo, stage) => {
      const targets = [0, 1].map(() => createTarget(gl, deviceSize(stage), 'NEAREST'));
      const previous = [targets[0]!.texture];
      const pass = createPass(gl, `${trailGlsl('texture', 'other0')} color = trailed;`, [], previous);
      const copy = createPass(gl, /* glsl */ `color = texture(source, uv);`);
      return (phase) => {
        const [next] = targets.reverse();
        pass(photo, next!, level(phase));
        copy((previous[0] = next!.texture), null);
      };
    }),
  },
};
