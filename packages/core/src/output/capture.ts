import { Problem } from '../errors.js';
import { windowOf } from '../events.js';
import { Pace } from '../page/pace.js';
import { runFrame } from '../page/scheduler.js';
import type { Stage } from '../page/stage.js';
import { checkPositive } from '../props/check.js';
import type { Pass } from '../plan/step.js';
import type { PictureNode } from '../tree/node.js';
import { hasFailed } from '../tree/failure.js';
import { isUnfinished } from '../tree/status.js';
import { checkSide, checkSize } from './checks.js';
import { DEFAULT_FPS, type CaptureOptions } from './options.js';
import { Outlet, type Tap } from './outlet.js';
import { backgroundOf, paintBehind } from './pixels.js';
import { nodesInUse, pollVideos, throwIfFailed } from './readiness.js';
import { passesWithMemory } from './second-renderer.js';
import { sizeAtWidth, type Size } from './sizes.js';
import { pause, workerRefusal } from './timer.js';
import { Unmirrored } from './unmirrored.js';

/** A still picture is sent again this often, for whoever starts to listen later. */
const REPEAT_MS = 200;

/** Whether a camera would be seen without something that is meant to be on it. */
function exposesCamera(stage: Stage): boolean {
  const nodes = nodesInUse(stage);
  const isInProp = (node: PictureNode): boolean =>
    !!node.parent && (!node.parent.children.includes(node) || isInProp(node.parent));
  const isAbsent = (node: PictureNode) =>
    node.definition.role !== 'source' || isInProp(node)
      ? isUnfinished(node) || hasFailed(node)
      : node.status === 'loading';
  return nodes.some(({ isPrivate }) => isPrivate) && nodes.some((node) => !node.isPrivate && isAbsent(node));
}

/** Copies each frame of a canvas onto the paper of a stream or a recording. */
class Capture implements Tap {
  readonly #stage: Stage;
  readonly #outlet: Outlet;
  readonly #audience: Audience;
  readonly #options: CaptureOptions & { fps: number };
  readonly #pace = new Pace();
  readonly #unmirrored: Unmirrored;
  #sentAt?: number;
  /** When the canvas drew a frame that has not been sent. */
  #missedAt?: number = -Infinity;

  constructor(stage: Stage, outlet: Outlet, audience: Audience, options: CaptureOptions & { fps: number }) {
    this.#stage = stage;
    this.#outlet = outlet;
    this.#audience = audience;
    this.#options = options;
    this.#unmirrored = new Unmirrored(stage);
  }

  get #size(): Size {
    return sizeAtWidth(this.#stage, this.#outlet.layout, this.#options.width);
  }

  get leastWidth(): number {
    return this.#size[0];
  }

  beforeDraw(): void {
    const stage = this.#stage;
    const plan = stage.plan as Pass;
    const now = performance.now();
    const isDue = !exposesCamera(stage) && this.#pace.takes(now, this.#options.fps);
    this.#missedAt = now;
    if (this.#options.mirror || !stage.tree.nodes.some((node) => node.isPrivate && node.values.mirror === undefined)) {
      this.#unmirrored.dispose();
      // A context's own canvas can be read only in the task that drew it.
      if (isDue) queueMicrotask(() => stage.screen.isLive && this.#send(stage.screen.shown));
    } else if (isDue || passesWithMemory(plan).length) {
      const picture = this.#unmirrored.draw(this.#outlet, plan);
      if (isDue) this.#send(picture);
    }
  }

  #send(picture: HTMLCanvasElement | undefined): void {
    const stage = this.#stage;
    const { paper } = this.#audience;
    const { canvas } = paper;
    const [width, height] = this.#size;
    if (!picture || stage.fallsBack || Math.max(width, height) > stage.abilities.maxSize) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paper.clearRect(0, 0, width, height);
    paper.imageSmoothingQuality = 'high';
    paper.drawImage(picture, 0, 0, width, height);
    paintBehind(paper, backgroundOf(stage));
    this.#sentAt = performance.now();
    this.#missedAt = undefined;
    this.#audience.onFrame?.();
  }

  /** Runs once for each frame of the stream, whether or not the canvas draws. */
  tick(): void {
    const stage = this.#stage;
    const { paper } = this.#audience;
    const interval = 1000 / this.#options.fps;
    const now = performance.now();
    if (stage.window) {
      const awaitsFirst = this.#audience.needsFrame && this.#sentAt === undefined;
      if (awaitsFirst && (stage.facade.state === 'fallback' || exposesCamera(stage))) throwIfFailed(stage);
      if (this.#outlet.layout && !nodesInUse(stage).some(isUnfinished)) checkSize(stage, this.#size);
      if (now - (this.#missedAt ?? now) > interval && !exposesCamera(stage)) stage.root.touch();
      if (stage.presence.pageHidden) {
        pollVideos(stage);
        runFrame([stage], windowOf(stage.facade.root).performance.now());
      }
    }
    if (now - (this.#sentAt ?? now) < Math.max(REPEAT_MS, interval)) return;
    paper.globalCompositeOperation = 'copy';
    paper.drawImage(paper.canvas, 0, 0);
    paper.globalCompositeOperation = 'source-over';
    this.#sentAt = now;
    this.#audience.onFrame?.();
  }

  dispose(): void {
    this.#unmirrored.dispose();
  }
}

/** What a capture paints on, and for whom. */
export interface Audience {
  readonly paper: CanvasRenderingContext2D;
  /** Whether a failure that holds back the first frame ends the capture. A stream waits for it to be mended. */
  readonly needsFrame?: boolean;
  /** Asked once for each frame, since a stopped track fires no event. */
  isWatching(): boolean;
  /** Runs whenever `paper` has been painted. */
  onFrame?(): void;
}

/** Paints a canvas's frames until its audience or the canvas itself has gone. */
export async function capture(stage: Stage, audience: Audience, options: CaptureOptions): Promise<void> {
  const { fps = DEFAULT_FPS } = options;
  checkPositive('fps', fps);
  checkSide('width', options.width);
  const [outlet, release] = Outlet.hold(stage);
  const tap = new Capture(stage, outlet, audience, { ...options, fps });
  outlet.taps.add(tap);
  let hasWarned = false;
  try {
    // A canvas that Activity or Suspense hides is still in the document.
    for (let due = performance.now(); audience.isWatching() && stage.facade.root.isConnected;) {
      tap.tick();
      if (workerRefusal() && stage.presence.pageHidden && !hasWarned) {
        hasWarned = true;
        const reason = "its stream slows down in a hidden tab, since the page's policy lacks `worker-src blob:`";
        stage.root.report(new Problem('load-failed', reason, workerRefusal()));
      }
      due = Math.max(due + Math.min(1000 / fps, REPEAT_MS), performance.now());
      await pause(due - performance.now());
    }
  } finally {
    outlet.taps.delete(tap);
    tap.dispose();
    release();
  }
}
