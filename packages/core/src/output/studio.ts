import { Problem } from '../errors.js';
import type { Cleanup } from '../events.js';
import { DEFAULT_SIZE } from '../page/facade.js';
import { hasWebGl } from '../page/has-webgl.js';
import type { Stage } from '../page/stage.js';
import { checkPositive } from '../props/check.js';
import { plan } from '../plan/planner.js';
import type { Pass } from '../plan/step.js';
import { equal } from '../props/equal.js';
import type { PictureNode } from '../tree/node.js';
import { isUnfinished } from '../tree/status.js';
import { checkSide, checkSize } from './checks.js';
import { heldVideo, isVideo } from './held-video.js';
import { Outlet } from './outlet.js';
import { isComplete, isLinked, keepTrying, nodesInUse, type Attempt } from './readiness.js';
import { SecondRenderer } from './second-renderer.js';
import { sourceSize, wholePixels, type Size } from './sizes.js';

export interface StudioOptions {
  /** In pixels, or `source`. By default it follows `height`, or is the first source's own: at most 4K, for a video. */
  width?: number | 'source';
  /** In pixels. By default the picture has the shape of its first source. */
  height?: number;
  /** Lengths count as if the picture were this wide. Give the preview's, for an export that looks like it. */
  designWidth?: number | 'source';
  /** Aborting it ends the work, and rejects with its reason. */
  signal?: AbortSignal;
}

export function checkStudioOptions({ width, height, designWidth, signal }: StudioOptions): void {
  signal?.throwIfAborted();
  checkSide('width', width);
  checkSide('height', height);
  if (designWidth !== 'source') checkPositive('designWidth', designWidth);
}

/** The root's stamp rises with each step of the clock. This plan is stale only once a node in it has changed. */
function planOf(root: PictureNode): Pass {
  const owner = {
    id: root.id,
    stamp: 0,
    moving: false,
    uploadFailed: (thrown: unknown) => root.uploadFailed(thrown),
    get box() {
      return root.box;
    },
  };
  return { ...plan(root), owner };
}

/** Draws a canvas that is never shown, one complete frame at a time. */
export class Studio {
  readonly stage: Stage;
  readonly outlet: Outlet;
  /** Work that a node is waiting for, and that ends a wait as soon as it is done. */
  readonly work = new Set<Promise<unknown>>();
  /** Sides are rounded to a multiple of this. */
  multiple = 1;
  /** With no size given, a source with more pixels than this is scaled down to it. */
  mostPixelsByDefault = Infinity;
  /** Whether more nodes are to come. */
  isSuspended = false;
  readonly #options: StudioOptions;
  readonly #release: Cleanup;
  #renderer?: SecondRenderer;
  #failure?: { thrown: unknown };
  #keepsSize = false;

  constructor(stage: Stage, options: StudioOptions) {
    this.stage = stage;
    this.#options = options;
    [this.outlet, this.#release] = Outlet.hold(stage);
    this.outlet.holdsScreen = this.outlet.hasNoLayout = true;
    this.outlet.size = [1, 1];
    this.outlet.behaviourOf = (node) => (isVideo(node) ? heldVideo(node) : undefined);
  }

  /** Has the frame that is being made, or else the next, reject. */
  readonly fail = (thrown: unknown): void => {
    this.#failure ??= { thrown };
  };

  /** Waits until the picture of the present props is complete, and gives what `draw` makes of it. */
  frame<Result>(draw: (renderer: SecondRenderer) => Attempt<Result>): Promise<Result> {
    const { stage } = this;
    const attempt = () => {
      if (this.#failure) throw this.#failure.thrown;
      if (!stage.screen.context) stage.screen.connect();
      if (!hasWebGl(stage)) throw new Problem('no-webgl', 'there is no WebGL2');
      if (!this.#keepsSize) this.#resize();
      stage.update(true);
      stage.clock.endFrame();
      const { gpu } = stage.screen;
      if (!isComplete(stage) || !gpu || this.isSuspended) return undefined;
      if (!(this.#keepsSize ||= equal(this.outlet.size, this.#size))) return undefined;
      if (this.#renderer?.gpu !== gpu) this.#renderer = new SecondRenderer(gpu);
      return isLinked(stage, this.#renderer, (stage.plan ??= planOf(stage.root))) ? draw(this.#renderer) : undefined;
    };
    const sooner = () => (this.work.size ? Promise.race(this.work) : undefined);
    // Errors reach `fail` in a microtask, so one from the last update comes after the frame.
    return keepTrying(stage, this.#options.signal, attempt, sooner).then((result) => {
      if (this.#failure) throw this.#failure.thrown;
      return result;
    });
  }

  close(): void {
    if (this.#renderer?.gpu === this.stage.screen?.gpu) this.#renderer?.dispose();
    this.#release();
  }

  get #size(): Size {
    const { width, height } = this.#options;
    const [sourceWidth, sourceHeight] = sourceSize(this.stage) ?? DEFAULT_SIZE;
    const tallest = Math.sqrt((this.mostPixelsByDefault * sourceHeight) / sourceWidth);
    const down = height ?? Math.min(sourceHeight, tallest);
    const across = width === 'source' ? sourceWidth : (width ?? (down * sourceWidth) / sourceHeight);
    const side = (pixels: number) => wholePixels(pixels / this.multiple) * this.multiple;
    return [side(across), side(height ?? (across * sourceHeight) / sourceWidth)];
  }

  #resize(): void {
    const { stage, outlet } = this;
    const { width, height } = this.#options;
    const size = this.#size;
    const isKnown = (typeof width === 'number' && height) || sourceSize(stage) || !nodesInUse(stage).some(isUnfinished);
    if (!isKnown || !stage.screen.gpu) return;
    checkSize(stage, size);
    outlet.size = size;
  }
}
