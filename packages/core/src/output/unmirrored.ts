import { copyOut, makeRoom } from '../page/copy.js';
import { Screen } from '../page/screen.js';
import type { Stage } from '../page/stage.js';
import type { Pass } from '../plan/step.js';
import type { Outlet } from './outlet.js';
import { isLinked } from './readiness.js';
import { holdsData, passesWithMemory, SecondRenderer } from './second-renderer.js';

/** The canvas's picture with its cameras unmirrored. Flipping the whole picture would turn its text around too. */
export class Unmirrored {
  readonly #stage: Stage;
  readonly #screen = new Screen(document.createElement('div'), () => {});
  readonly #paper = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Call just before the screen draws, since it uses the same drawing buffer. */
  draw(outlet: Outlet, plan: Pass): HTMLCanvasElement | undefined {
    const stage = this.#stage;
    const screen = this.#screen;
    const { context, gpu, renderer: first } = stage.screen;
    if (!gpu || !first) return undefined;
    if (screen.renderer?.gpu !== gpu) {
      const renderer = (screen.renderer = new SecondRenderer(gpu));
      for (const pass of passesWithMemory(plan).filter(holdsData)) renderer.seed(pass, first, plan);
    }
    Object.assign(screen, { context, copy: this.#paper, width: stage.screen.width, height: stage.screen.height });
    if (!isLinked(stage, screen.renderer, plan)) return undefined;
    outlet.unmirrors = true;
    makeRoom(context?.canvas as HTMLCanvasElement, screen.width, screen.height);
    screen.renderer.draw(screen);
    copyOut(screen);
    outlet.unmirrors = false;
    outlet.replays = true;
    queueMicrotask(() => (outlet.replays = false));
    return this.#paper.canvas;
  }

  dispose(): void {
    const screen = this.#screen;
    if (screen.renderer?.gpu === screen.gpu) screen.renderer?.dispose();
    screen.renderer = undefined;
    this.#paper.canvas.width = 0;
  }
}
