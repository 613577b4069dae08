import { listen, type Cleanup } from '../events.js';
import { isGliding } from '../page/gliding.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture } from '../plan/step.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { hasNothingYet, HELD_BACK, subtree } from './subtree.js';
import { compileTransition, type TransitionProgram } from './transition-source.js';
import { checkUniforms, transitionStep, type TransitionUniforms } from './transition-step.js';

const props = {
  /** Values for the effect's uniforms, in place of its defaults. */
  uniforms: { type: 'data', default: {}, parse: (uniforms: TransitionUniforms | null) => uniforms ?? {} },
  /** The picture for the `sampler2D` uniforms of an effect that has any. The default is the outgoing picture. */
  map: { type: 'picture' },
  /** With `to`: 0 shows the children, and 1 shows `to`. */
  progress: { type: 'number', default: 0, min: 0, max: 1 },
  /** The seconds that a change of key takes. */
  duration: { type: 'number', default: 0.8, min: 0, range: [0, 4] },
  /** Whether a change of key starts and ends gently. */
  easing: { type: 'enum', options: ['smooth', 'linear'], default: 'smooth' },
} as const;

/** The `effect` prop, which turns whatever it takes into GLSL in the format of gl-transitions. */
type EffectProp = { type: 'data'; default: string; parse(effect: never): string };

type TransitionSchema = typeof props & { effect: EffectProp };

/** A run goes this many times as fast once another picture is ready to follow it. */
const HURRY = 3;
/** A run waits for its program to link, but one that is in no plan is never drawn. */
const LONGEST_LINK_SECONDS = 1;

const isInside = (node: PictureNode | undefined, slide: PictureNode): boolean =>
  !!node && (node === slide || isInside(node.parent, slide));

/**
 * Its children are slides, each around one picture. With `towards` they are the children and `to`. Otherwise the last
 * is the present child, and the others are earlier ones, which stay mounted for as long as it `holds` them.
 */
export class TransitionBehaviour implements Behaviour {
  readonly #node: PictureNode<TransitionSchema>;
  #from?: PictureNode;
  #to?: PictureNode;
  /** How far a run has come, from 0 to 1. */
  #share = 0;
  #linkWait = 0;
  /** Whether any picture has loaded, so that there is one to leave. */
  #hasPicture = false;
  #compiled?: { source: string; program: TransitionProgram };
  #checked?: readonly [source: string, uniforms: unknown];

  constructor(node: PictureNode<TransitionSchema>) {
    this.#node = node;
  }

  /** Whether the slide with this `id` is being shown. */
  holds(id: unknown): boolean {
    return [this.#from, this.#to].some((slide) => slide && slide.props.id === id);
  }

  /** Whether `slide` is part of the picture. Where the effect cannot be drawn, only one is. */
  shows(slide: PictureNode): boolean {
    if (this.#node.activity === 'broken') return slide === this.#nearerEnd;
    return slide === this.#from || slide === this.#to;
  }

  get #nearerEnd(): PictureNode | undefined {
    return this.#to && this.#progress >= 0.5 ? this.#to : this.#from;
  }

  start(): Cleanup {
    const { element, stage } = this.#node;
    return listen(element, 'load error', () => stage.refresh(), { capture: true });
  }

  sync(): void {
    const node = this.#node;
    const { effect, uniforms } = node.values;
    if (this.#checked?.[0] === effect && this.#checked[1] === uniforms) return;
    this.#checked = [effect, uniforms];
    const isRefused = node.liveProps.some(({ name, refused }) => name === 'effect' && refused);
    if (!isRefused) node.guard(() => checkUniforms(this.#programOf(effect), uniforms));
  }

  update(): void {
    const node = this.#node;
    if (!this.#to || node.props.towards) return;
    const { elapsed } = node.stage.clock;
    const newest = node.children.at(-1);
    const isOvertaken = newest && newest !== this.#to && this.#hasLoaded(newest);
    const speed = newest === this.#from ? -1 : isOvertaken ? HURRY : 1;
    this.#linkWait -= elapsed;
    if (this.#linkWait <= 0 && elapsed) this.#share += (speed * elapsed) / node.values.duration;
    node.markMoving();
    node.touch();
  }

  shape(): string {
    const node = this.#node;
    const before = [this.#from, this.#to];
    if (node.props.towards) [this.#from, this.#to] = node.children;
    else this.#followKey();
    if (before[0] !== this.#from || before[1] !== this.#to) {
      node.markChanged();
      node.stage.replan();
      node.emit('onHoldChange');
    }
    return node.values.effect;
  }

  plan({ input, slot }: PlanInputs): Picture {
    const node = this.#node;
    const [from, to] = [this.#from, this.#to];
    if (!from || !to) return input;
    const step = transitionStep(node, this.#programOf(node.shape as string), {
      from: input.filter(({ owner }) => isInside(owner as PictureNode, from)),
      to: input.filter(({ owner }) => isInside(owner as PictureNode, to)),
      map: slot('map'),
      uniforms: () => node.values.uniforms,
      progress: () => {
        this.#linkWait = 0;
        return this.#progress;
      },
    });
    return [step];
  }

  get #progress(): number {
    const { props, values } = this.#node;
    if (props.towards) return this.#to && this.#hasLoaded(this.#to) ? values.progress : 0;
    const share = this.#share;
    return values.easing === 'linear' ? share : share * share * (3 - 2 * share);
  }

  #programOf(source: string): TransitionProgram {
    if (this.#compiled?.source !== source) this.#compiled = { source, program: compileTransition(source) };
    return this.#compiled.program;
  }

  #hasLoaded(slide: PictureNode): boolean {
    const { stage } = this.#node;
    const nodes = subtree([slide]);
    // New nodes are updated after this one, and only then tell whether they have to load.
    if (nodes.some(({ stamp }) => !stamp)) {
      stage.refresh();
      return false;
    }
    // With nothing to draw on, sources decode nothing, and only their twins load.
    if (stage.fallsBack || !stage.isNear)
      return [...slide.element.querySelectorAll('img')].every((img) => img.complete);
    return !nodes.some(hasNothingYet);
  }

  /** Ends a run that is over, and begins one towards the newest slide once that has loaded. */
  #followKey(): void {
    const node = this.#node;
    const { stage, children, values } = node;
    const newest = children.at(-1);
    const cuts = !isGliding(stage) || stage.fallsBack || !values.duration || node.activity === 'broken';
    if (this.#to && !children.includes(this.#to)) this.#to = undefined;
    if (!this.#from || !children.includes(this.#from)) [this.#from, this.#to] = [this.#to ?? newest, undefined];

    this.#hasPicture ||= !!this.#from && this.#hasLoaded(this.#from);
    if (!this.#hasPicture) this.#from = newest;

    const before = this.#from;
    const wasRunning = !!this.#to;
    if (this.#to && (cuts || this.#share >= 1 || this.#share < 0)) {
      if (newest !== this.#from || this.#share >= 1) this.#from = this.#to;
      this.#to = undefined;
    }
    if (!this.#to && newest && newest !== this.#from && this.#hasLoaded(newest)) {
      if (cuts) this.#from = newest;
      else [this.#to, this.#share, this.#linkWait] = [newest, 0, LONGEST_LINK_SECONDS];
      stage.wake();
    }
    if (!this.#to && this.#from === newest && (wasRunning || before !== newest)) node.emit('onComplete');
  }
}

export function transitionDefinition<const Effect extends EffectProp>(own: {
  effect: Effect;
}): Definition<typeof props & { effect: Effect }> {
  return {
    name: 'Transition',
    role: 'other',
    props: { ...own, ...props },
    standIn: ({ progress }) => ({ '--undula-progress': progress as number }),
    create: (node) => new TransitionBehaviour(node as PictureNode as PictureNode<TransitionSchema>),
  };
}

/** Keeps one of a transition's pictures apart from the others. */
export const slideDefinition: Definition<Record<never, never>> = {
  name: 'TransitionSlide',
  role: 'other',
  props: {},
  create(node) {
    const isShown = () => (node.parent?.behaviour as TransitionBehaviour).shows(node);
    return { shape: () => isShown() || HELD_BACK, plan: ({ input }) => (isShown() ? input : []) };
  },
};
