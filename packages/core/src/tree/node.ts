import { Problem } from '../errors.js';
import type { Cleanup } from '../events.js';
import type { Stage } from '../page/stage.js';
import type { PlanNode } from '../plan/planner.js';
import type { Box } from '../plan/step.js';
import { equal } from '../props/equal.js';
import { LiveProp } from '../props/live-prop.js';
import type { Props, Schema, Values } from '../props/schema.js';
import { nextStamp } from '../stamp.js';
import type { Behaviour, Definition } from './definition.js';
import { isEnabled } from './stand-in.js';

/**
 * - `loading`: it has nothing to show yet, and the first frame waits for it.
 * - `waiting`: more is to come, but the picture can be drawn meanwhile.
 * - `blocked`: only its twin can show it, so the whole canvas falls back.
 */
export type NodeStatus = 'ready' | 'loading' | 'waiting' | 'failed' | 'blocked';

const NO_BOX: Box = { width: 0, height: 0, pixelWidth: 0, pixelHeight: 0, pixelRatio: 1 };

/** Long enough for a quick hide and show to cost nothing. */
const GRACE_MS = 200;
const CHANGES_TO_BE_MOVING = 5;

/** One component's place in the picture tree. */
export class PictureNode<S extends Schema = Schema> implements PlanNode {
  readonly id = nextStamp();
  readonly stage: Stage;
  readonly definition: Definition<S>;
  behaviour: Behaviour;
  /** Its twin in the stand-in. */
  element!: HTMLElement;
  attached = false;
  parent?: PictureNode;
  children: PictureNode[] = [];
  slots: Record<string, PictureNode[]> = {};

  /** The props as React last gave them. Callbacks are read from here. */
  props: Props = {};
  /** The props of the schema, resolved for this frame. */
  readonly values = {} as Values<S>;
  readonly liveProps: readonly LiveProp[];
  box = NO_BOX;
  stamp = 0;
  shape: unknown;
  adjusts = false;
  activity: PlanNode['activity'] = 'off';
  moving = false;
  status: NodeStatus = 'ready';
  /** A better version of its picture is on its way. Exports wait for that, and the screen does not. */
  refining?: boolean;
  /** The size that a source would have as a plain element. */
  naturalSize?: readonly [width: number, height: number];
  /** Set by a source whose twin must never be seen without the filters on it. */
  isPrivate?: boolean;
  /** What was last thrown. */
  failure?: unknown;

  #changes = 0;
  #syncedAt = 0;
  #started?: boolean;
  #stop?: Cleanup | void;
  #graceTimer?: ReturnType<typeof setTimeout>;

  constructor(stage: Stage, definition: Definition<S>) {
    this.stage = stage;
    this.definition = definition;
    this.liveProps = Object.entries(definition.props).map(([name, spec]) => new LiveProp(this, name, spec));
    try {
      this.behaviour = stage.outlet?.behaviourOf?.(this) ?? definition.create(this);
    } catch (thrown) {
      // This runs during a render, so the failure waits for the first update.
      const fail = () => {
        throw thrown;
      };
      this.behaviour = { shape: fail, plan: fail };
    }
  }

  setProps(props: Props): void {
    const toggled = props.enabled !== this.props.enabled;
    let isEdited = toggled || (props.children === undefined) !== (this.props.children === undefined);
    let changed = isEdited;
    this.props = props;
    for (let i = 0, prop; (prop = this.liveProps[i++]);) {
      // A disabled node's props follow nothing, so they are out of date.
      if (toggled) prop.release();
      if (!prop.set(props[prop.name])) continue;
      changed = true;
      isEdited ||= !prop.live;
    }
    if (isEdited) this.stage.editedAt = nextStamp();
    // The pictures in its props come into use, or go out of it.
    if (toggled) this.stage.conditionsChanged();
    if (changed) this.stage.propsChanged(this.behaviour.sync);
  }

  /** Returns the function that detaches it. */
  attach(element: HTMLElement): Cleanup {
    clearTimeout(this.#graceTimer);
    this.element = element;
    this.attached = true;
    this.#syncedAt = 0;
    this.stage.tree.add(this);
    return () => {
      this.attached = false;
      this.stage.tree.remove(this);
      for (const prop of this.liveProps) prop.release();
      if (!this.#started) return;
      this.guard(() => this.behaviour.sync?.());
      this.#graceTimer = setTimeout(this.stop, GRACE_MS);
    };
  }

  /** Undoes its behaviour's `start`, which its next update then runs again. */
  readonly stop = (): void => {
    this.#started = false;
    this.#stop = void this.guard(() => this.#stop?.());
  };

  /** Marks its picture as changed, for the frame that is being made. */
  markChanged(): void {
    this.stamp = nextStamp();
  }

  /** Marks its picture as changed, and asks for a frame. */
  touch(): void {
    this.markChanged();
    this.stage.wake();
  }

  /** Marks it as something that changes on most frames, which the planner takes into account. */
  markMoving(): void {
    if (!this.moving) this.stage.replan();
    this.moving = true;
  }

  setStatus(status: NodeStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.stage.refreshSoon();
  }

  /** Sends what was thrown to the component's and the canvas's `onError`. */
  report(thrown: unknown): void {
    this.failure = thrown;
    this.stage.withUpkeep((code) => code.report(this, thrown));
  }

  /** Runs code that may be a user's, so that what it throws costs no one else their picture. */
  guard<Result>(run: () => Result): Result | undefined {
    try {
      return run();
    } catch (thrown) {
      return void this.report(thrown);
    }
  }

  /** Calls the callback prop `name`, if it was given. */
  emit(name: string, ...parameters: unknown[]): void {
    const callback = this.props[name];
    if (typeof callback === 'function') this.guard(callback.bind(undefined, ...parameters));
  }

  /** Resolves its props and works out its part in the plan. `ticking` is true when a frame is about to be drawn. */
  update(box: Box, ticking: boolean): void {
    const { stage, behaviour, props } = this;
    const enabled = isEnabled(props);
    const valuesChanged = (enabled || !this.stamp) && this.#resolve();
    const resized = box !== this.box && !equal(box, this.box);
    if (resized) this.box = box;
    if (valuesChanged || resized || !this.stamp) this.markChanged();
    if (valuesChanged && ++this.#changes === CHANGES_TO_BE_MOVING) this.markMoving();

    let activity: PlanNode['activity'] = 'off';
    let { shape } = this;
    try {
      if (!this.#started) {
        this.#started = true;
        this.#stop = behaviour.start?.();
      }
      if (valuesChanged || resized || this.#syncedAt < stage.conditionsAt) {
        this.#syncedAt = stage.conditionsAt;
        behaviour.sync?.();
      }
      const rests = behaviour.skippable && (this.activity !== 'off' || this.moving);
      if (enabled) activity = behaviour.isNeutral?.() ? (rests ? 'resting' : 'off') : 'on';
      if (ticking && activity === 'on') behaviour.update?.();
      if (activity !== 'off') shape = behaviour.shape?.();
    } catch (thrown) {
      if (this.activity !== 'broken') this.report(thrown);
      activity = 'broken';
    }

    const adjusts = this.definition.role === 'filter' && props.children === undefined;
    if (activity === this.activity && adjusts === this.adjusts && equal(shape, this.shape)) return;
    this.activity = activity;
    this.adjusts = adjusts;
    this.shape = shape;
    this.markChanged();
    stage.replan();
  }

  #resolve(): boolean {
    let changed = false;
    for (let i = 0, prop; (prop = this.liveProps[i++]);) {
      if (prop.live) this.markMoving();
      if (!prop.resolve()) continue;
      (this.values as Record<string, unknown>)[prop.name] = prop.value;
      changed = true;
    }
    return changed;
  }

  uploadFailed(thrown: unknown): void {
    if (this.status !== 'blocked') this.report(new Problem('decode-failed', 'its pixels cannot be read', thrown));
    this.setStatus('blocked');
  }
}
