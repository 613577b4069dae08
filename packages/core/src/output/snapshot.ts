import { runFrame } from '../page/scheduler.js';
import type { Stage } from '../page/stage.js';
import { plan } from '../plan/planner.js';
import type { Pass } from '../plan/step.js';
import { equal } from '../props/equal.js';
import { Bookmark } from './bookmark.js';
import { checkSide, checkSize, rethrow } from './checks.js';
import { imageEncoder } from './image-file.js';
import type { PixelOptions, SnapshotOptions } from './options.js';
import { Outlet } from './outlet.js';
import { drawPixels } from './pixels.js';
import { feedsOf, isComplete, isLinked, keepTrying, pollVideos, type Attempt } from './readiness.js';
import { fixRuns, holdsData, passesWithMemory, SecondRenderer } from './second-renderer.js';
import { sizeAtWidth, type Size } from './sizes.js';
import { abortable, nextTask } from './timer.js';

/** A camera that was off screen holds an old frame, and gets this long to give a new one. */
const FRESH_FRAME_MS = 600;
/** After a snapshot, the screen waits this long at most for its sources to come back to its own size. */
const RETURN_MS = 3000;

/** Returns whether each stream that nobody was watching has moved on. */
function watchStreams(stage: Stage): () => boolean {
  const feeds = [...feedsOf(stage)].filter(({ video }) => video.srcObject && video.paused);
  // One announcement comes with being watched again, and may be of the old frame.
  const wanted = feeds.map(({ version }) => version + 3);
  const deadline = performance.now() + FRESH_FRAME_MS;
  return () =>
    performance.now() > deadline || feeds.every(({ version }, index) => version >= (wanted[index] as number));
}

/** Brings the screen up to date, and returns whether it then shows the complete picture. */
function isOnScreen(stage: Stage): boolean {
  if (stage.presence.pageHidden) pollVideos(stage);
  runFrame([stage]);
  const { renderer, isLive } = stage.screen;
  const { plan } = stage;
  return isComplete(stage) && isLive && !!renderer && !!plan && isLinked(stage, renderer, plan) && !renderer.isStale();
}

/** Draws the nodes of a canvas whose screen is up to date at another size, and leaves the screen as it is. */
class Enlargement {
  readonly #stage: Stage;
  readonly #outlet: Outlet;
  readonly #screenPlan: Pass;
  readonly #bookmark: Bookmark;
  #renderer?: SecondRenderer;
  /** Its own plan, which is good for as long as the stage's is. */
  #plans?: { own: Pass; stage: Pass };

  constructor(stage: Stage, outlet: Outlet, size: Size) {
    this.#stage = stage;
    this.#outlet = outlet;
    this.#screenPlan = stage.plan as Pass;
    this.#bookmark = new Bookmark(stage);
    outlet.holdsScreen = true;
    outlet.size = size;
    this.#bookmark.resized();
  }

  /** Gives nothing until the sources have been decoded at the new size. */
  draw(mirror: boolean): Attempt<ImageData> {
    const stage = this.#stage;
    const { gpu, renderer: screen } = stage.screen;
    stage.update(true);
    if (!isComplete(stage) || !gpu) return undefined;
    if (this.#renderer?.gpu !== gpu) this.#renderer = new SecondRenderer(gpu);
    const renderer = this.#renderer;
    stage.plan ??= plan(stage.root);
    if (this.#plans?.stage !== stage.plan) this.#plans = { own: plan(stage.root), stage: stage.plan };
    if (!isLinked(stage, renderer, this.#plans.own)) return undefined;

    for (const pass of passesWithMemory(this.#plans.own)) {
      // A simulation stays as it is. A picture is made once more, so that what is new in it is at full size.
      fixRuns(pass, holdsData(pass) ? 0 : 1);
      if (screen && (mirror || holdsData(pass))) renderer.seed(pass, screen, this.#screenPlan);
    }
    this.#outlet.unmirrors = !mirror;
    try {
      return drawPixels(stage, renderer);
    } finally {
      this.#outlet.unmirrors = false;
    }
  }

  async end(): Promise<void> {
    const stage = this.#stage;
    const deadline = performance.now() + RETURN_MS;
    const isBack = () => {
      stage.update(true);
      if (performance.now() < deadline && stage.tree.nodes.some(({ refining }) => refining)) return false;
      this.#bookmark.restore();
      this.#outlet.holdsScreen = false;
      return true;
    };
    try {
      if (this.#renderer?.gpu === stage.screen.gpu) this.#renderer?.dispose();
      stage.screen.gpu?.targets.trim?.();
      if (!stage.window) return;
      this.#bookmark.review();
      this.#outlet.size = undefined;
      this.#bookmark.resized();
      await keepTrying(stage, undefined, isBack);
    } finally {
      this.#outlet.size = undefined;
      this.#outlet.holdsScreen = false;
      stage.wake();
    }
  }
}

/** Gives the pixels to `deliver` as soon as there are any, and ends once the canvas is as it was. */
async function take(stage: Stage, outlet: Outlet, options: PixelOptions, deliver: (image: ImageData) => void) {
  const { width, mirror = true, signal } = options;
  const isFresh = watchStreams(stage);
  const taken = await keepTrying<ImageData | Enlargement>(stage, signal, () => {
    const isReady = isOnScreen(stage) && isFresh();
    const size = sizeAtWidth(stage, outlet.layout, width);
    // Until its source has loaded, the canvas may not have its shape.
    checkSize(stage, isReady ? size : [size[0], 1]);
    if (!isReady) return undefined;

    const { pixelWidth, pixelHeight } = stage.root.box;
    const isMirrored = !mirror && stage.tree.nodes.some(({ isPrivate }) => isPrivate);
    // What is smaller than the screen's picture is that picture scaled down, which needs no decode and no new program.
    const isWithin = width === 'source' ? equal(size, [pixelWidth, pixelHeight]) : size[0] <= pixelWidth;
    if (!isWithin || isMirrored) return new Enlargement(stage, outlet, size);
    return stage.screen.renderer && drawPixels(stage, stage.screen.renderer, size);
  });
  if (!(taken instanceof Enlargement)) return deliver(taken);
  try {
    deliver(await keepTrying(stage, signal, () => taken.draw(mirror)));
  } finally {
    await taken.end();
  }
}

async function pixelsOf(stage: Stage, options: PixelOptions): Promise<ImageData> {
  checkSide('width', options.width);
  // React commits in a task of its own what was set just before the call.
  await nextTask();
  await nextTask();
  const [outlet, release] = Outlet.hold(stage);
  const pixels = new Promise<ImageData>((resolve, reject) => {
    outlet.turn = outlet.turn.then(() => take(stage, outlet, options, resolve).catch(reject).finally(release));
  });
  return abortable(pixels, options.signal);
}

export const readPixels = (stage: Stage, options: PixelOptions = {}): Promise<ImageData> =>
  pixelsOf(stage, options).catch(rethrow);

export async function snapshot(stage: Stage, options: SnapshotOptions = {}): Promise<Blob> {
  try {
    const encode = imageEncoder(options);
    return await abortable(encode(await pixelsOf(stage, options)), options.signal);
  } catch (thrown) {
    return rethrow(thrown);
  }
}
