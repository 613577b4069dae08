import type { Abilities } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { mentions } from '../plan/glsl-names.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Box, Edge, Picture, Uniform, UniformValue } from '../plan/step.js';
import { equal } from '../props/equal.js';
import type { LiveProp } from '../props/live-prop.js';
import type { CssValues, Frame, NumberSpec, Schema, Values } from '../props/schema.js';
import type { Behaviour, Definition, Lifecycle, Styles } from '../tree/definition.js';
import type { NodeStatus, PictureNode } from '../tree/node.js';
import { propUniforms } from './uniforms.js';

/** One use of an effect, as its own code sees it. */
export interface EffectContext<S extends Schema = Schema, State = unknown> {
  /** The props for this frame. */
  readonly props: Values<S>;
  /** The size of its picture. */
  readonly box: Box;
  /** The canvas's frame. Once the effect has read `pointer` or its kin, a change of it brings an `update`. */
  readonly frame: Frame;
  /** The effect's own time in seconds, not wrapped. It is the canvas's, unless a prop is marked `clock`. */
  readonly time: number;
  /** What the canvas's context can do. */
  readonly abilities: Abilities;
  /** What `setup` returned. */
  readonly state: State;
  /** Asks for a frame, in which its picture is drawn again. For events and finished loads. */
  invalidate(): void;
  /** Call from `update` for as long as its picture moves by itself. Once that stops, the canvas can sleep. */
  keepMoving(): void;
  /** While it is `loading`, the canvas's first frame waits for it. */
  setStatus(status: 'loading' | 'ready' | 'failed'): void;
  /** Sends what was thrown to `onError`. */
  report(thrown: unknown): void;
  /** @internal */
  readonly node: PictureNode<S>;
}

export type FromProps<S extends Schema, State, Result> = (props: Values<S>, context: EffectContext<S, State>) => Result;

/** A uniform worked out from the props, or a texture. */
export type DerivedUniform<S extends Schema, State> =
  | { type: 'sampler2D' | 'sampler3D'; media: FromProps<S, State, Media>; nearest?: boolean; repeat?: boolean }
  | { type: string; value: FromProps<S, State, UniformValue> };

/** The GLSL of one step, which is the body of exactly one of its functions. */
export interface EffectCode<S extends Schema, State> {
  /** Takes straight-alpha `color` and `uv`, and returns the new colour. */
  color?: string;
  /** Takes `uv`, and returns the point of the input to read. */
  warp?: string;
  /** Takes `uv`, reads premultiplied `source(uv)` as it likes, and returns a premultiplied colour. */
  sample?: string;
  /** Further functions and constants. Their names are private to the effect. */
  helpers?: string;
  /** Uniforms besides the props. */
  uniforms?: Readonly<Record<string, DerivedUniform<S, State>>>;
  /** What lies outside the input. The default is the effect's `edge` prop, or else `clamp`. */
  edge?: Edge;
  /** Promises that `sample` reads only at the centres of pixels, which is faster. */
  onPixels?: boolean;
  /** About how many reads it takes for each pixel. The planner keeps a costly result that stands still. */
  cost?: number;
}

/** A CSS filter for a filter, a CSS background for a texture, or any styles. */
export type StandIn = string | Styles | undefined;

/** What all ways of defining an effect have in common. */
export interface EffectBasics<S extends Schema, State> {
  /** The name in errors, in React's tools and on the twin. */
  name: string;
  /** The schema, which gives the component's props, their checks and the uniforms. */
  props?: S;
  /** The CSS that looks most like it. */
  standIn?(props: CssValues<S>): StandIn;
  /** It exists to hide its input, so the input is never shown without it. */
  conceals?: boolean;
  /** Whether these props leave the picture alone, where the props' own `neutral` values cannot say. */
  neutral?: FromProps<S, State, boolean>;
  /** Whether the picture depends on time. The default is whether its GLSL mentions `time`. */
  animated?: boolean | FromProps<S, State, boolean>;
  /** Makes the state of one use of the effect. It runs during a render, so side effects go in its `start`. */
  setup?(context: EffectContext<S, unknown>): State & Lifecycle;
}

/** For GLSL that depends on the props. Each `shape` is another program, so it should take few values. */
export interface Shaped<S extends Schema, State, Shape, Code> {
  /** What its code depends on, compared by value. Each new shape is another program, so it should take few values. */
  shape?: FromProps<S, State, Shape>;
  /** Runs again whenever `shape` returns something new, and must depend on nothing else. */
  code?(shape: Shape): Code;
}

/** The mutable side of an EffectContext. */
export class Effect<S extends Schema, State> implements EffectContext<S, State> {
  readonly node: PictureNode<S>;
  readonly props: Values<S>;
  readonly state: State & Lifecycle;
  time = 0;
  /** Whether any GLSL that it has planned mentions `time`. */
  #mentionsTime?: boolean;
  readonly #basics: EffectBasics<S, State>;
  readonly #clockProp?: LiveProp;

  constructor(node: PictureNode<S>, basics: EffectBasics<S, State>) {
    this.node = node;
    this.props = node.values;
    this.#basics = basics;
    this.#clockProp = node.liveProps.find(({ spec }) => (spec as NumberSpec).clock);
    this.state = basics.setup?.(this) ?? ({} as State & Lifecycle);
  }

  get box(): Box {
    return this.node.box;
  }

  get frame(): Frame {
    return this.node.stage.frame;
  }

  get abilities(): Abilities {
    return this.node.stage.abilities;
  }

  readonly invalidate = (): void => this.node.touch();
  readonly setStatus = (status: NodeStatus): void => this.node.setStatus(status);
  readonly report = (thrown: unknown): void => this.node.report(thrown);

  readonly keepMoving = (): void => {
    this.node.markChanged();
    this.node.markMoving();
    this.node.stage.followClock();
  };

  /** The behaviour of an effect whose steps come from `planSteps`. `codeOf` gives all the GLSL of a shape. */
  behaviour<Shape>(
    shapeOf: FromProps<S, State, Shape> | undefined,
    codeOf: (shape: Shape) => readonly (string | undefined)[],
    planSteps: (shape: Shape, inputs: PlanInputs) => Picture,
  ): Behaviour {
    const { node, state, props } = this;
    let last: { shape: Shape; edge: unknown } | undefined;
    return {
      start: () => state.start?.(),
      sync: state.sync && (() => state.sync?.()),
      invalidate: () => state.invalidate?.(),
      get handle() {
        return state.handle;
      },
      isNeutral: () => !!this.#basics.neutral?.(props, this),
      update: () => {
        this.#advance();
        state.update?.();
      },
      shape: () => {
        const shape = shapeOf?.(props, this) as Shape;
        if (!last || last.edge !== props.edge || !equal(last.shape, shape)) {
          this.#mentionsTime = mentions(codeOf(shape).join('\n'), 'time');
          last = { shape, edge: props.edge };
          this.#advance(0);
        }
        return last;
      },
      plan: (inputs) => node.guard(() => planSteps((node.shape as NonNullable<typeof last>).shape, inputs)) ?? [],
    };
  }

  #advance(delta = this.node.stage.clock.delta): void {
    const { node } = this;
    const { clock } = node.stage;
    const speed = this.#clockProp ? (this.#clockProp.value as number) : 1;
    const time = clock.fixed || !this.#clockProp ? clock.time * speed : this.time + delta * speed;
    const { animated = this.#mentionsTime } = this.#basics;
    const hasMoved = time !== this.time;
    this.time = time;
    if (!(typeof animated === 'function' ? animated(this.props, this) : animated)) return;
    if (hasMoved) node.markChanged();
    if (speed) {
      node.markMoving();
      node.stage.followClock();
    }
  }

  /** The uniforms of its props, and those that are worked out from them. */
  uniforms(derived: EffectCode<S, State>['uniforms'] = {}): Record<string, Uniform> {
    const { node, props } = this;
    const uniforms = propUniforms(node, () => this.time);
    for (const [name, uniform] of Object.entries(derived)) {
      if ('media' in uniform) continue;
      const valueNow = () => uniform.value(props, this);
      uniforms[name] = { type: uniform.type, value: () => node.guard(valueNow) };
    }
    return uniforms;
  }
}

export function definitionOf<S extends Schema, State>(
  role: Definition['role'],
  basics: EffectBasics<S, State>,
  create: (effect: Effect<S, State>) => Behaviour,
): Definition<S> {
  const { name, props = {} as S } = basics;
  return { name, role, props, create: (node) => create(new Effect(node, basics)) };
}
