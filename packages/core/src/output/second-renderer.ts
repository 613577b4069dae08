import type { Gpu } from '../gl/gpu.js';
import { Renderer, sideOf } from '../gl/renderer.js';
import { Target } from '../gl/targets.js';
import { allPasses, type Memory, type Pass } from '../plan/step.js';

export const passesWithMemory = (plan: Pass): Pass[] => [...allPasses(plan)].filter(({ memory }) => memory);

/** Whether a pass remembers data, such as the height of water, and not a picture. */
export const holdsData = ({ layers }: Pass): boolean => layers.some(({ raw }) => raw);

/** Has a pass with memory run `runs` times without asking its effect, whose state would move on for being asked. */
export function fixRuns(pass: { memory?: Memory }, runs: number): void {
  pass.memory &&= { ...pass.memory, runs: () => runs };
}

/** Draws a canvas's nodes a second time, and can start from what its screen remembers without changing that. */
export class SecondRenderer extends Renderer {
  /** `standsFor` is the blank texture that the pass starts with. */
  readonly #seeds = new Map<Pass, { target: Target; standsFor?: WebGLTexture }>();

  constructor(gpu: Gpu) {
    super(gpu, { frames: 0, passes: 0, uploads: 0 });
  }

  /** Starts `pass` from a copy, at its own size, of what its like in `screenPlan` last drew. */
  seed(pass: Pass, screen: Renderer, screenPlan: Pass): void {
    const like = passesWithMemory(screenPlan).find((it) => it.memory?.name === pass.memory?.name);
    const from = like && screen.jobs.find((job) => job.pass === like)?.target;
    if (!from || screen.gpu !== this.gpu) return;

    const { gl } = this.gpu;
    const [width, height] = [sideOf(pass, 0), sideOf(pass, 1)];
    const target = new Target(this.gpu, { width, height, float: from.float });
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
    gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    this.#seeds.set(pass, { target });
  }

  override textureOf(pass: Pass): WebGLTexture | undefined {
    const own = super.textureOf(pass);
    const seed = this.#seeds.get(pass);
    if (!seed) return own;
    if (own === (seed.standsFor ??= own)) return seed.target.texture;
    seed.target.dispose();
    this.#seeds.delete(pass);
    return own;
  }

  override dispose(): void {
    super.dispose();
    for (const { target } of this.#seeds.values()) target.dispose();
    this.#seeds.clear();
  }
}
