import type { Memory, StepOwner } from '../plan/step.js';
import { nextStamp } from '../stamp.js';
import { Target } from './targets.js';

/** Lets a pass read its own last result, for as long as `owner` is in the plan. It runs `runs()` times a frame. */
export const memoryOf = (owner: StepOwner, name: string, runs: () => number): Memory => ({
  name: `${owner.id} ${name}`,
  runs,
  draw(renderer, job) {
    const { gpu } = renderer;
    job.kept = true;
    // A new target is transparent, where one from the pool would hold an old picture.
    job.target ??= new Target(gpu, job);
    for (let left = this.runs(); left > 0; left--) {
      const next = gpu.targets.take(job);
      renderer.run(job, next);
      gpu.targets.giveBack(job.target);
      job.target = next;
    }
    job.drawnAt = nextStamp();
  },
});
