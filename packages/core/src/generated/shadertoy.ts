import { definitionOf, type EffectBasics, type EffectContext } from '../effects/effect.js';
import { withBackground } from '../effects/stand-in.js';
import { NO_MEDIA } from '../gl/media.js';
import { wrapTime } from '../page/clock.js';
import { apply, FROM_STRAIGHT } from '../plan/apply.js';
import { flatten } from '../plan/fuse.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture, Sampler, StepOwner, Uniform, UniformValue } from '../plan/step.js';
import type { Definition } from '../tree/definition.js';
import { INPUT_TYPES, SHADERTOY_BODY, uniformFor, wrapShadertoy, type Shadertoy } from './shadertoy-source.js';

const CHANNELS = ['iChannel0', 'iChannel1', 'iChannel2', 'iChannel3'] as const;
/** `iFrame` counts at this rate on any screen, so that a picture is a function of its time. */
const FRAME_RATE = 60;
/** High enough for the planner to keep a still result, since a shader may cost anything. */
const ASSUMED_COST = 100;

export type ShadertoySchema = {
  code: { type: 'data'; default: string; parse(code: string): Shadertoy };
  wrap: { type: 'enum'; options: readonly ['repeat', 'clamp']; default: string };
  mouse: { type: 'enum'; options: readonly ['drag', 'hover']; default: string };
  transparent: { type: 'boolean'; default: boolean };
  speed: { type: 'number'; default: number };
} & Record<(typeof CHANNELS)[number], { type: 'picture' }>;

type Context = EffectContext<ShadertoySchema>;

/** The inputs that depend on earlier frames. */
class Inputs {
  /** Where the drag is, then where it began. z is positive while pressed, and w on the frame of the press. */
  mouse: [number, number, number, number] = [0, 0, 0, 0];
  delta = 1 / FRAME_RATE;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  update(): void {
    const { props, node } = this.#context;
    const { fixed, delta } = node.stage.clock;
    this.delta = (fixed || !delta ? 1 / FRAME_RATE : delta) * props.speed;
    if (props.code.readsMouse) this.#followPointer();
  }

  #followPointer(): void {
    const { props, frame, box, invalidate } = this.#context;
    const { pressed } = frame;
    const before = this.mouse;
    const follows = pressed || (props.mouse === 'hover' && frame.hover);
    const [x, y] = follows ? [frame.pointer[0] * box.pixelWidth, (1 - frame.pointer[1]) * box.pixelHeight] : before;
    const [startX, startY] = [Math.abs(before[2]), Math.abs(before[3])];
    const isNewPress = pressed && before[2] <= 0;
    this.mouse = isNewPress ? [x, y, Math.max(x, 1), Math.max(y, 1)] : [x, y, pressed ? startX : -startX, -startY];
    if (this.mouse.some((value, index) => value !== before[index])) invalidate();
  }
}

function dateNow(): number[] {
  const now = new Date();
  const seconds = now.getHours() * 3600 + now.getMinutes() * 60 + now.getSeconds() + now.getMilliseconds() / 1000;
  return [now.getFullYear(), now.getMonth(), now.getDate(), seconds];
}

function inputUniforms(context: EffectContext<ShadertoySchema, Inputs>, filled: boolean[]): Record<string, Uniform> {
  const time = () => wrapTime(context.time);
  const resolution = () => [context.box.pixelWidth, context.box.pixelHeight, 1];
  const values: Record<keyof typeof INPUT_TYPES, () => UniformValue> = {
    iResolution: resolution,
    iTime: time,
    iTimeDelta: () => context.state.delta,
    iFrame: () => Math.round(time() * FRAME_RATE),
    iFrameRate: () => FRAME_RATE,
    iMouse: () => context.state.mouse,
    iDate: dateNow,
    iSampleRate: () => 44100,
    iChannelTime: () => filled.map(time),
    iChannelResolution: () => filled.flatMap((isFilled) => (isFilled ? resolution() : [0, 0, 0])),
  };
  const uniforms: Record<string, Uniform> = {
    undulaTransparent: { type: 'bool', value: () => context.props.transparent },
  };
  for (const [name, type] of Object.entries(INPUT_TYPES))
    uniforms[uniformFor(name)] = { type, value: values[name as keyof typeof values] };
  return uniforms;
}

/** A picture as Shadertoy holds one: the bottom row first, with straight alpha. */
function channelSampler(picture: Picture, repeat: boolean): Sampler {
  if (!picture.length) return { input: NO_MEDIA };
  // It belongs to the picture's node, so a still picture is not drawn again as the shader moves.
  const owner = picture.at(-1)?.owner as StepOwner;
  const body = 'return unpremultiply(source(vec2(uv.x,1.0-uv.y)));';
  const { samplers } = flatten(apply({ kind: 'sample', owner, body, raw: true }, picture));
  return { input: samplers?.map?.input as Sampler['input'], repeat };
}

/** A picture drawn by a Shadertoy image shader. */
export function shadertoyDefinition<S extends ShadertoySchema>(
  spec: Pick<EffectBasics<S, Inputs>, 'name' | 'props' | 'standIn'>,
): Definition<S> {
  const basics = { ...spec, setup: (context: Context) => new Inputs(context) } as EffectBasics<ShadertoySchema, Inputs>;
  const definition = definitionOf('source', basics, (effect) =>
    effect.behaviour(
      ({ code, wrap }) => ({ code, wrap }),
      ({ code }) => [code.moves ? 'time' : ''],
      ({ code, wrap }, { slot }: PlanInputs) => {
        const pictures = CHANNELS.map(slot);
        const samplers = pictures.map((picture, i) => [CHANNELS[i], channelSampler(picture, wrap === 'repeat')]);
        const filled = pictures.map(({ length }) => length > 0);
        return [
          {
            kind: 'generate',
            owner: effect.node,
            result: FROM_STRAIGHT,
            cost: ASSUMED_COST,
            verbatim: wrapShadertoy(code.glsl),
            body: SHADERTOY_BODY,
            uniforms: inputUniforms(effect, filled),
            samplers: Object.fromEntries(samplers),
          },
        ];
      },
    ),
  );
  return withBackground(definition, basics) as unknown as Definition<S>;
}
