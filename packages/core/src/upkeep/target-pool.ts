import type { Gpu } from '../gl/gpu.js';
import { Target, type TargetFormat, type Targets } from '../gl/targets.js';
import { evict } from './eviction.js';

const MAX_SPARE = 12;
const SPARE_LIFE_MS = 500;

/** Keeps spare targets, for as long as they go on being asked for. */
class TargetPool implements Targets {
  readonly #gpu: Gpu;
  readonly #spare: Target[] = [];
  #isInUse?: boolean;
  #timer?: ReturnType<typeof setInterval>;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  take(format: TargetFormat): Target {
    const spare = this.#spare;
    for (let i = spare.length; i--;) {
      const target = spare[i] as Target;
      if (!target.matches(format)) continue;
      spare.copyWithin(i, i + 1).pop();
      return target;
    }
    return new Target(this.#gpu, format);
  }

  giveBack(target: Target | undefined): void {
    if (!target) return;
    if (this.#spare.push(target) > MAX_SPARE) this.#spare.shift()?.dispose();
    this.#isInUse = true;
    this.#timer ??= setInterval(this.#trimIfIdle, SPARE_LIFE_MS);
  }

  readonly #trimIfIdle = (): void => {
    if (!this.#isInUse) this.trim();
    this.#isInUse = false;
  };

  trim(): void {
    this.#timer = void clearInterval(this.#timer);
    for (const target of this.#spare.splice(0)) target.dispose();
  }
}

/** Has a context use its targets again from frame to frame, and frees what it let go of before this code came. */
export function poolTargets(gpu: Gpu | undefined): void {
  if (!gpu || gpu.targets instanceof TargetPool) return;
  gpu.targets = new TargetPool(gpu);
  evict(gpu);
}
