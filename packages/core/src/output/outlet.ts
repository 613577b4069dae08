import { windowOf, type Cleanup } from '../events.js';
import { boxOfPixels } from '../page/box.js';
import { DEFAULT_SIZE } from '../page/facade.js';
import type { Stage } from '../page/stage.js';
import type { Box } from '../plan/step.js';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { sizeAtWidth, sourceSize, wholePixels, type Size } from './sizes.js';

/** One stream of a canvas. */
export interface Tap {
  /** The least width in pixels to draw the canvas at. */
  readonly leastWidth: number;
  beforeDraw(): void;
}

/** All that takes one canvas's picture off the page. While there is any, the canvas counts as watched. */
export class Outlet {
  /** The box that the page gives the canvas. */
  layout!: Box;
  /** While set, nodes take this size in place of the page's. */
  size?: Size;
  /** While set, the screen keeps the frame that it has. */
  holdsScreen = false;
  /** Whether a length is a pixel at any size, as it is for a picture that no page has laid out. */
  hasNoLayout = false;
  /** Set for a draw in which no camera is mirrored by default. */
  unmirrors = false;
  /** Set for the second draw of a frame, in which passes with memory do again what they did in the first. */
  replays = false;
  /** Gives a node another behaviour than its own. */
  behaviourOf?: (node: PictureNode) => Behaviour | undefined;
  readonly taps = new Set<Tap>();
  /** Snapshots take turns, since each resizes the same nodes. */
  turn: Promise<unknown> = Promise.resolve();
  readonly #stage: Stage;
  #users = 0;
  /** A canvas that is taken out of the layout keeps the size that it had there. */
  #wasLaidOut = false;

  /** Returns the canvas's outlet, and the function that lets go of it. */
  static hold(stage: Stage): [Outlet, Cleanup] {
    const outlet = (stage.outlet ??= new Outlet(stage));
    outlet.#users++;
    if (stage.window) measureNow(stage);
    stage.conditionsChanged();
    const release = () => {
      if (!--outlet.#users) stage.outlet = undefined;
      stage.conditionsChanged();
    };
    return [outlet, release];
  }

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The box to draw, given the one on the page. */
  resize(onPage: Box, designWidth?: number): Box {
    const stage = this.#stage;
    if (onPage.pixelWidth && onPage.pixelHeight) {
      this.layout = onPage;
      this.#wasLaidOut = true;
    } else if (!this.#wasLaidOut) {
      this.layout = boxOfSource(stage, designWidth);
    }

    const { layout } = this;
    const longest = Math.max(layout.pixelWidth, layout.pixelHeight);
    const widest = Math.floor(((stage.abilities.maxSize - 1) * layout.pixelWidth) / longest);
    const leastWidth = Math.min(widest, Math.max(0, ...[...this.taps].map((tap) => tap.leastWidth)));
    const size = this.size ?? (leastWidth > layout.pixelWidth ? sizeAtWidth(stage, layout, leastWidth) : undefined);
    if (!size) return layout;
    return boxOfPixels(...size, size[0] / (designWidth || (this.hasNoLayout ? size[0] : layout.width)));
  }

  /** Runs in the task that draws the screen, just before it does. */
  beforeDraw(): void {
    for (const tap of this.taps) tap.beforeDraw();
  }
}

/** Observers tell a canvas's size only before a paint, and a hidden tab never paints. */
function measureNow({ presence, facade: { picture } }: Stage): void {
  const { width, height } = windowOf(picture).getComputedStyle(picture);
  if (!picture.clientWidth || !picture.clientHeight) return;
  const [across, down] = [parseFloat(width), parseFloat(height)];
  if (Math.abs(across - presence.width) + Math.abs(down - presence.height) < 0.1) return;
  Object.assign(presence, { width: across, height: down, devicePixels: undefined });
}

function boxOfSource(stage: Stage, designWidth?: number): Box {
  const [width, height] = sourceSize(stage) ?? DEFAULT_SIZE;
  const scale = Math.min(1, stage.abilities.maxSize / Math.max(width, height));
  const pixelWidth = wholePixels(width * scale);
  return boxOfPixels(pixelWidth, wholePixels(height * scale), pixelWidth / (designWidth || width));
}
