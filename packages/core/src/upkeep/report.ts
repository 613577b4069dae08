import { toUndulaError } from '../error-of.js';
import type { Stage } from '../page/stage.js';
import type { PictureNode } from '../tree/node.js';
import { isMissing } from '../tree/status.js';

const lastMessages = new WeakMap<PictureNode, string>();
const logged = new WeakMap<Stage, Set<string>>();

/** Sends what was thrown to the component's and the canvas's `onError`, or else to the console, once. */
export function report(node: PictureNode, thrown: unknown): void {
  const { stage } = node;
  const error = toUndulaError(node.definition.name, thrown);
  // A function that throws on every frame is one failure, and so is a context that is refused on every scroll.
  const recurs = error.code === 'callback-failed' || error.code === 'no-webgl';
  if (recurs && error.message === lastMessages.get(node)) return;
  lastMessages.set(node, error.message);

  const handlers = [node.props.onError, stage.root.props.onError].filter((handler) => typeof handler === 'function');
  // Each by itself, so that a handler which throws costs the other nothing.
  for (const handler of new Set(handlers)) queueMicrotask(() => handler(error));
  const messages = logged.get(stage) ?? new Set();
  if (handlers.length || messages.has(error.message)) return;
  logged.set(stage, messages.add(error.message));
  console.error(error);
}

/** Whether failures have left the plan with nothing to draw. */
export const hasOnlyFailures = ({ plan, tree }: Stage): boolean => !plan?.layers.length && tree.nodes.some(isMissing);
