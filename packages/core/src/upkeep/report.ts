import { toUndulaError } from '../error-of.js';
import { Problem } from '../errors.js';
import { hasWebGl } from '../page/has-webgl.js';
import type { Stage } from '../page/stage.js';
import type { PictureNode } from '../tree/node.js';
import { isMissing } from '../tree/failure.js';

const lastMessages = new WeakMap<PictureNode, string>();
const logged = new WeakMap<Stage, Set<string>>();

/** Sends what was thrown to the component's and the canvas's `onError`, or else to the console, once. */
export function report(node: PictureNode, thrown: unknown): void {
  const { stage } = node;
  const error = toUndulaError(node.definition.name, thrown);
  // A function that throws on every frame is one failure.
  if (error.code === 'callback-failed' && error.message === lastMessages.get(node)) return;
  lastMessages.set(node, error.message);

  const handlers = [node.props.onError, stage.root.props.onError].filter((handler) => typeof handler === 'function');
  // Each by itself, so that a handler which throws costs the other nothing.
  for (const handler of new Set(handlers)) queueMicrotask(() => handler(error));
  const messages = logged.get(stage) ?? new Set();
  if (handlers.length || messages.has(error.message)) return;
  logged.set(stage, messages.add(error.message));
  console.error(error);
}

const toldOfNoWebGl = new WeakSet<Stage>();

export function reportMissingWebGl(stage: Stage): void {
  const { screen, root } = stage;
  if (!screen.context || hasWebGl(stage) || toldOfNoWebGl.has(stage)) return;
  toldOfNoWebGl.add(stage);
  root.report(new Problem('no-webgl', 'this browser gives no WebGL2 context'));
}

/** Whether failures have left the plan with nothing to draw. */
export const hasOnlyFailures = ({ plan, tree }: Stage): boolean => !plan?.layers.length && tree.nodes.some(isMissing);
