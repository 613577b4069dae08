import { toUndulaError } from '../error-of.js';
import { Problem } from '../errors.js';
import type { Renderer } from '../gl/renderer.js';
import { upkeep } from '../on-demand.js';
import { hasWebGl } from '../page/has-webgl.js';
import type { Stage } from '../page/stage.js';
import type { Pass } from '../plan/step.js';
import { mediaOf } from '../sources/media-of.js';
import type { VideoFeed } from '../sources/video-feed.js';
import type { PictureNode } from '../tree/node.js';
import { hasFailed } from '../tree/failure.js';
import { isInUse } from '../tree/in-use.js';
import { isUnfinished } from '../tree/status.js';
import { pause } from './timer.js';

const POLL_MS = 8;
/** A lost context is replaced within a second or two, where it can be at all. */
const LOST_CONTEXT_MS = 15_000;

/** The nodes that are part of the picture, or will be once they have loaded. */
export const nodesInUse = ({ tree }: Stage): PictureNode[] => tree.nodes.filter(isInUse);

const errorOf = ({ definition, failure }: PictureNode) => failure && toUndulaError(definition.name, failure);

/** Throws the error that keeps the picture from ever being complete, if there is one. */
export function throwIfFailed(stage: Stage, nodes = nodesInUse(stage)): void {
  const failed = nodes.find(hasFailed);
  if (failed) throw errorOf(failed) || new Problem('load-failed', `its <${failed.definition.name}> has failed`);
  const { root, screen } = stage;
  if (!hasWebGl(stage) || (screen.gpu && stage.fallsBack)) {
    throw errorOf(root) || new Problem('no-webgl', 'this browser gives no WebGL2 context');
  }
}

/** Whether every node has its picture at the size of its box. It throws the error of one that never will. */
export function isComplete(stage: Stage): boolean {
  const nodes = nodesInUse(stage);
  throwIfFailed(stage, nodes);
  for (const { element } of nodes) if (element.getAttribute('loading') === 'lazy') element.removeAttribute('loading');
  return !!stage.screen.gpu && !stage.awaited.size && !nodes.some((node) => isUnfinished(node) || node.refining);
}

/** Has `renderer` take up `plan`, and returns whether its programs have linked. */
export const isLinked = (stage: Stage, renderer: Renderer, plan: Pass): boolean =>
  renderer.prepare(plan, (shader, program) => stage.need(upkeep)?.handleLinkFailure(shader, program));

/** What is made, or nothing if it is too soon. */
export type Attempt<Result> = Result | undefined | false | Promise<Result | undefined>;

/**
 * Calls `attempt` until it gives something. It runs at once, so that what is ready costs no wait.
 * `sooner` may give a promise that ends a wait early.
 */
export async function keepTrying<Result>(
  stage: Stage,
  signal: AbortSignal | undefined,
  attempt: () => Attempt<Result>,
  sooner?: () => Promise<unknown> | undefined,
): Promise<Result> {
  for (
    let hadContextAt = performance.now();
    ;
    await Promise.race([pause(POLL_MS), sooner?.() ?? new Promise(() => {})])
  ) {
    signal?.throwIfAborted();
    if (!stage.screen) throw new Problem('no-webgl', 'this environment has no WebGL2');
    if (!stage.window) throw new DOMException('The canvas was unmounted or hidden before it was drawn.', 'AbortError');
    const result = await attempt();
    if (result) return result;
    // Nodes look again at what they wait for.
    stage.conditionsChanged();
    if (stage.screen.gpu) hadContextAt = performance.now();
    if (performance.now() - hadContextAt > LOST_CONTEXT_MS) {
      throw new Problem('no-webgl', 'its WebGL context was lost, and the browser gives no other');
    }
  }
}

/** The videos and cameras that a canvas shows. */
export function feedsOf(stage: Stage): Set<VideoFeed> {
  return new Set(
    nodesInUse(stage)
      .map(mediaOf)
      .filter((media): media is VideoFeed => 'announce' in media),
  );
}

/** Announces the new frames of videos, which a browser does not do in a hidden tab. */
export function pollVideos(stage: Stage): void {
  for (const feed of feedsOf(stage)) if (feed.isBehind) feed.announce();
}
