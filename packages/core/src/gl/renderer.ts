import { allPasses, ownersOf, passesReadBy, type Pass, type StepOwner } from '../plan/step.js';
import { nextStamp } from '../stamp.js';
import type { Surface } from './drawer.js';
import type { Gpu, Hold, Resource } from './gpu.js';
import { Layer, type LayerHost, type LinkFailureHandler } from './layer.js';
import { Target, type TargetFormat } from './targets.js';

/** Results this few passes from the screen are kept from the start. Others are kept once that has proved useful. */
const KEPT_DEPTH = 2;

/** What a pass last drew. It outlives a change of plan that leaves the pass as it was. */
interface Result {
  readonly id: number;
  target?: Target;
  drawnAt: number;
  kept: boolean;
}

interface Job {
  readonly pass: Pass;
  readonly layers: Layer[];
  readonly inputs: Job[];
  readonly owners: StepOwner[];
  readonly result: Result;
  readonly format: { -readonly [Key in keyof TargetFormat]: TargetFormat[Key] };
  /** The latest change to anything that it depends on. */
  changedAt: number;
  readers: number;
}

export interface Counts {
  frames: number;
  passes: number;
  uploads: number;
}

/** Draws one canvas's plans on one context, and redraws only the passes that have changed. */
export class Renderer implements LayerHost {
  readonly gpu: Gpu;
  readonly counts: Counts;
  #plan?: Pass;
  #jobs: Job[] = [];
  #jobOf = new Map<Pass, Job>();
  #results = new Map<string, Result>();
  #held = new Map<unknown, Resource>();

  constructor(gpu: Gpu, counts: Counts) {
    this.gpu = gpu;
    this.counts = counts;
  }

  readonly hold: Hold = (key, create) => {
    if (!this.#held.has(key)) this.#held.set(key, this.gpu.retain(key, create));
    return this.#held.get(key) as ReturnType<typeof create>;
  };

  textureOf(pass: Pass): WebGLTexture | undefined {
    return this.#jobOf.get(pass)?.result.target?.texture;
  }

  /** Takes up `plan`, and returns whether its programs have linked. */
  prepare(plan: Pass, onFailure: LinkFailureHandler): boolean {
    if (plan !== this.#plan) this.#adopt(plan);
    let ready = true;
    for (const job of this.#jobs) for (const layer of job.layers) ready = layer.isReady(onFailure) && ready;
    return ready;
  }

  /** Whether some media has let go of pixels that this context never got. */
  get lacksPixels(): boolean {
    for (const resource of this.#held.values()) if (resource.lacksPixels) return true;
    return false;
  }

  /** Whether the picture has changed since it was last drawn. */
  isStale(): boolean {
    for (const job of this.#jobs) {
      job.changedAt = 0;
      for (const owner of job.owners) job.changedAt = Math.max(job.changedAt, owner.stamp);
      for (const input of job.inputs) job.changedAt = Math.max(job.changedAt, input.changedAt);
    }
    const last = this.#jobs.at(-1) as Job;
    return last.changedAt > last.result.drawnAt;
  }

  /** Draws the prepared plan, with its last pass going straight onto `surface`. */
  draw(surface: Surface): void {
    this.isStale();
    this.#run(this.#jobs.at(-1) as Job, surface);
    for (const job of this.#jobs) this.#recycle(job);
    this.counts.frames++;
  }

  /** The resources and the targets that the plan holds. */
  get holdings(): unknown[] {
    return [...this.#held.values(), ...this.#jobs.map(({ result }) => result.target)];
  }

  dispose(): void {
    this.#adopt(undefined);
  }

  #adopt(plan: Pass | undefined): void {
    const oldResults = this.#results;
    const oldHeld = this.#held;
    const oldScreen = this.#jobs.at(-1)?.result;
    this.#plan = plan;
    this.#held = new Map();
    this.#results = new Map();
    this.#jobOf = new Map();
    for (const pass of plan ? allPasses(plan) : []) this.#jobOf.set(pass, this.#makeJob(pass, oldResults));
    this.#jobs = [...this.#jobOf.values()];
    const screen = this.#jobs.at(-1);
    if (screen) keepNear(screen, KEPT_DEPTH);
    if (screen && screen.result !== oldScreen) screen.result.drawnAt = 0;

    for (const [key, { target }] of oldResults) if (!this.#results.has(key)) this.gpu.targets.giveBack(target);
    for (const key of oldHeld.keys()) this.gpu.release(key);
  }

  #makeJob(pass: Pass, oldResults: Map<string, Result>): Job {
    const inputs = passesReadBy(pass.layers).map((input) => this.#jobOf.get(input) as Job);
    const owners = [pass.owner, ...ownersOf(pass.layers)];
    for (const input of inputs) input.readers++;

    // A node's steps change only with its stamp, so the same owners reading the same inputs make the same pass.
    let key = pass.memory
      ? `${pass.owner.id} ${pass.memory}`
      : `${owners.map(({ id }) => id)} ${inputs.map(({ result }) => result.id)} ${pass === this.#plan}`;
    while (this.#results.has(key)) key += '+';
    const result = oldResults.get(key) ?? { id: nextStamp(), drawnAt: 0, kept: !!pass.memory };
    this.#results.set(key, result);

    const layers = pass.layers.map((step) => new Layer(this, pass, step));
    const format = { width: 0, height: 0, float: !!pass.float, depth: !!pass.depth };
    return { pass, layers, inputs, owners, result, format, changedAt: 0, readers: 0 };
  }

  /** Makes sure that the job's target holds its present result. */
  #produce(job: Job): void {
    const { pass, result, format } = job;
    const { scale = 1, owner } = pass;
    const side = (pixels: number, axis: 0 | 1) =>
      Math.max(1, Math.ceil(pixels * (typeof scale === 'number' ? scale : scale[axis]) - 1e-6));
    format.width = side(owner.box.pixelWidth, 0);
    format.height = side(owner.box.pixelHeight, 1);
    const fits = result.target?.matches(format);
    if (fits && job.changedAt <= result.drawnAt) return;
    const { targets } = this.gpu;

    if (pass.memory) {
      // A new target is transparent, where one from the pool would hold an old picture.
      result.target ??= new Target(this.gpu, format);
      for (let runs = pass.repeat?.() ?? 1; runs > 0; runs--) {
        const next = targets.take(format);
        this.#run(job, next);
        targets.giveBack(result.target);
        result.target = next;
      }
      result.drawnAt = nextStamp();
      return;
    }

    if (!fits) {
      result.target?.dispose();
      result.target = undefined;
    }
    this.#produceInputs(job);
    this.#paint(job, (result.target ??= targets.take(format)));
    for (const input of job.inputs) if (input.readers === 1) this.#recycle(input);
  }

  #produceInputs(job: Job): void {
    for (const input of job.inputs) {
      // Its reader has changed and it has not, so next time it should still be there.
      if (input.changedAt <= input.result.drawnAt && job.changedAt > job.result.drawnAt) input.result.kept = true;
      this.#produce(input);
    }
  }

  #run(job: Job, surface: Surface): void {
    this.#produceInputs(job);
    this.#paint(job, surface);
  }

  #paint({ pass, layers, result }: Job, surface: Surface): void {
    const { gl } = this.gpu;
    const { framebuffer, x, y, width, height } = surface;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(x, y, width, height);
    if (!layers[0]?.covers || pass.depth) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, y, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
      gl.disable(gl.SCISSOR_TEST);
    }
    for (const layer of layers) {
      if (layer.covers && layer === layers[0]) gl.disable(gl.BLEND);
      else gl.enable(gl.BLEND);
      layer.draw(surface);
    }
    result.drawnAt = nextStamp();
    this.counts.passes++;
  }

  #recycle({ result }: Job): void {
    if (result.kept) return;
    this.gpu.targets.giveBack(result.target);
    result.target = undefined;
  }
}

function keepNear(job: Job, depth: number): void {
  job.result.kept = true;
  if (depth) for (const input of job.inputs) keepNear(input, depth - 1);
}
