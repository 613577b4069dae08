import type { Cleanup } from '../events.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Box, Picture } from '../plan/step.js';
import type { CssValues, Props, Schema } from '../props/schema.js';
import type { PictureNode } from './node.js';

/** What a node does over its life. It is made during a render, so its side effects belong in `start`. */
export interface Lifecycle<Handle = unknown> {
  /** Runs once the node is in a canvas. What it returns runs a grace period after the node has left. */
  start?(): Cleanup | void;
  /** Runs when props or the canvas's conditions have changed, and at once when the node leaves. */
  sync?(): void;
  /** Runs on each frame of an awake canvas, before it is drawn. */
  update?(): void;
  /** Runs for the canvas's `invalidate()`. */
  invalidate?(): void;
  /** What the component's `ref` receives. */
  readonly handle?: Handle;
}

export interface Behaviour extends Lifecycle {
  /** Whatever `plan` depends on, compared by value. `plan` reads it back from `node.shape`. */
  shape?(): unknown;
  /** The node's picture. It must have no side effects, and reads props only through its steps' uniforms. */
  plan(inputs: PlanInputs): Picture;
  /** Puts that picture on what is below it, where plain stacking will not do. */
  compose?(below: Picture, own: Picture): Picture;
  /** Whether these props leave the input as it is. */
  isNeutral?(): boolean;
  /** Whether it only adds a step to its input's shader, which it can then skip while it is neutral. */
  readonly skippable?: boolean;
  /** The size of its children's pictures, where that is not its own. */
  childBox?(): Box;
}

/** CSS properties by their camel-case names. */
export type Styles = Readonly<Record<string, string | number | undefined>>;

/** A kind of picture. */
export interface Definition<S extends Schema = Schema> {
  readonly name: string;
  /** A filter with no children takes the siblings before it. Nothing else does. */
  readonly role: 'source' | 'filter' | 'mesh' | 'scene' | 'other';
  readonly props: S;
  /** @internal The styles that make a twin look like its component. */
  standIn?(values: CssValues<S>, props: Props, onFailure?: (thrown: unknown) => void): Styles | undefined;
  /** It exists to hide its input, so the input is never shown without it. */
  readonly conceals?: boolean;
  /** @internal */
  create(node: PictureNode<S>): Behaviour;
}
