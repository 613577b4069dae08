import { upkeep } from '../on-demand.js';
import { ownersOf, passesReadBy, type Pass } from '../plan/step.js';
import { nextStamp } from '../stamp.js';
import type { Draw, Surface } from './drawer.js';
import type { Entry, Gpu, Hold } from './gpu.js';
import { layerDrawer, type LayerHost, type LinkFailureHandler } from './layer.js';
import type { Target } from './targets.js';

/** Results this few passes from the screen are kept from the start. Others are kept once that has proved useful. */
const KEPT_DEPTH = 2;

/** Something whose `stamp` rises when it changes. */
interface Stamped {
  readonly id: number;
  stamp: number;
}

/** A pass on one context, and what it last drew. It outlives a change of plan that leaves the pass as it was. */
export interface Job extends Stamped {
  /** What it has in common with its like in another plan. */
  key: string;
  /** Tells what it is a picture of. Only a pass with memory keeps its key when that changes. */
  subject: string;
  pass: Pass;
  layers: Draw[];
  inputs: Job[];
  /** Its inputs, and the nodes that show in it. */
  causes: readonly Readonly<Stamped>[];
  readers: number;
  /** The format that its target should have. */
  width: number;
  height: number;
  float?: boolean;
  target?: Target;
  drawnAt: number;
  kept?: boolean;
}

export interface Counts {
  frames: number;
  passes: number;
  uploads: number;
}

const latest = (stamp: number, cause: Stamped) => Math.max(stamp, cause.stamp);
const restamp = (job: Job) => (job.stamp = job.causes.reduce(latest, 0));

/** The pixels along one side of the target of `pass`. */
export const sideOf = ({ scale, owner: { box } }: Pass, axis: 0 | 1): number =>
  Math.max(1, Math.ceil((axis ? box.pixelHeight : box.pixelWidth) * (scale?.[axis] ?? 1) - 1e-6));

/** Draws one canvas's plans on one context, and redraws only the passes that have changed. */
export class Renderer implements LayerHost {
  readonly gpu: Gpu;
  readonly counts: Counts;
  /** Each comes after those that it reads. */
  jobs: Job[] = [];
  held = new Set<Entry>();
  #plan?: Pass;
  #jobOf = new Map<Pass, Job>();
  #hasDrawn?: boolean;

  constructor(gpu: Gpu, counts: Counts) {
    this.gpu = gpu;
    this.counts = counts;
  }

  readonly hold: Hold = (key, create) => {
    const entry = this.gpu.entryFor(key, create);
    if (!this.held.has(entry)) entry.users++;
    this.held.add(entry);
    return entry.resource as ReturnType<typeof create>;
  };

  textureOf(pass: Pass): WebGLTexture | undefined {
    return this.#jobOf.get(pass)?.target?.texture;
  }

  /** Takes up `plan`, and returns whether its programs have linked. */
  prepare(plan: Pass, onFailure: LinkFailureHandler): boolean {
    if (plan !== this.#plan) this.#adopt(plan);
    let isReady = true;
    for (let i = 0, job; (job = this.jobs[i++]);) {
      for (let k = 0, layer; (layer = job.layers[k++]);) if (layer.isReady?.(onFailure) === false) isReady = false;
    }
    return isReady;
  }

  /** Whether some media has let go of pixels that this context never got. */
  get lacksPixels(): boolean {
    return !this.#hasDrawn && [...this.held].some(({ resource }) => resource.lacksPixels);
  }

  /** Whether the picture has changed since it was last drawn. */
  isStale(): boolean {
    this.jobs.forEach(restamp);
    const last = this.jobs.at(-1) as Job;
    return last.stamp > last.drawnAt;
  }

  /** Draws the prepared plan, with its last pass going straight onto `surface`. */
  draw(surface: Surface): void {
    this.isStale();
    this.run(this.jobs.at(-1) as Job, surface);
    this.jobs.forEach(this.#recycle);
    this.#hasDrawn = true;
    this.counts.frames++;
  }

  dispose(): void {
    this.#adopt();
  }

  #adopt(plan?: Pass): void {
    const oldJobs = new Set(this.jobs);
    const jobOf = (this.#jobOf = new Map<Pass, Job>());
    for (const entry of this.held) entry.users--;
    this.held = new Set();
    this.#hasDrawn = false;

    const makeJob = (pass: Pass, depth: number): Job => {
      const inputs = passesReadBy(pass.layers).map((input) => {
        const job = jobOf.get(input) ?? makeJob(input, depth + 1);
        job.readers++;
        return job;
      });
      const causes = [pass.owner, ...ownersOf(pass.layers), ...inputs];
      // A node's steps change only with its stamp, so the same nodes reading the same inputs make the same pass.
      const subject = `${causes.map(({ id }) => id)}${!depth}`;
      const key = pass.memory?.name ?? subject;
      const layers = pass.layers.map((layer) => layerDrawer(this, pass, layer));
      const job = [...oldJobs].find((old) => old.key === key) ?? ({} as Job);
      if (job.subject !== subject) Object.assign(job, { id: nextStamp(), drawnAt: 0 });
      Object.assign(job, { key, subject, pass, layers, inputs, causes, readers: 0, float: pass.float });
      job.kept ||= depth <= KEPT_DEPTH;
      oldJobs.delete(job);
      jobOf.set(pass, job);
      return job;
    };
    if (plan) makeJob(plan, 0);
    this.jobs = [...jobOf.values()];
    // Last, so that a plan that threw on the way is taken up afresh.
    this.#plan = plan;
    for (const { target } of oldJobs) this.gpu.targets.giveBack(target);
    upkeep.module?.evict(this.gpu);
  }

  /** Makes sure that the target of an input holds its present result. */
  #produce(job: Job): void {
    const { pass, target } = job;
    job.width = sideOf(pass, 0);
    job.height = sideOf(pass, 1);
    const fits = target?.matches(job);
    if (fits && job.stamp <= job.drawnAt) return;
    if (pass.memory) return pass.memory.draw(this, job);
    if (!fits) job.target = void target?.dispose();
    this.run(job);
    for (let i = 0, input; (input = job.inputs[i++]);) if (input.readers === 1) this.#recycle(input);
  }

  /** Draws `job`, after its inputs, onto `surface` or else into its own target. */
  run(job: Job, surface?: Surface): void {
    const { gl, targets } = this.gpu;
    const { layers, inputs } = job;
    for (let i = 0, input; (input = inputs[i++]);) {
      // Its reader has changed and it has not, so next time it should still be there.
      input.kept ||= input.stamp <= input.drawnAt && job.stamp > job.drawnAt;
      this.#produce(input);
    }

    surface ??= job.target ??= targets.take(job);
    const { framebuffer, x, y, width, height } = surface;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(x, y, width, height);
    if (!layers[0]?.covers) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, y, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.disable(gl.SCISSOR_TEST);
    }
    for (let i = 0, layer; (layer = layers[i]); i++) {
      gl[i || !layer.covers ? 'enable' : 'disable'](gl.BLEND);
      layer(surface);
    }
    job.drawnAt = nextStamp();
    this.counts.passes++;
  }

  readonly #recycle = (job: Job): void => {
    if (!job.kept) job.target = void this.gpu.targets.giveBack(job.target);
  };
}
