import { TargetPool } from './targets.js';

export interface Resource {
  dispose(): void;
  /** The GPU memory that it takes, for `<Stats>`. */
  readonly bytes?: number;
  /** Worth keeping for a while after its last user has gone, as a program is. */
  readonly lingers?: boolean;
  /** It would be drawn as a hole, until pixels that are on their way have come. */
  readonly lacksPixels?: boolean;
}

/** Returns the context's resource for `key`, making it if need be, and keeps it for as long as the plan is in use. */
export type Hold = <R extends Resource>(key: unknown, create: () => R) => R;

/** What a context can do, as far as it changes the plan. */
export interface Abilities {
  /** The longest side of a texture. */
  readonly maxSize: number;
  /** Whether it can draw into half floats. */
  readonly float: boolean;
}

const MAX_LINGERING = 48;

/** A context for as long as it is not lost, and every handle made on it. All of them can be made again from a plan. */
export class Gpu implements Abilities {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  readonly float: boolean;
  readonly parallelCompile: KHR_parallel_shader_compile | null;
  readonly targets: TargetPool;
  readonly #entries = new Map<unknown, { resource: Resource; users: number }>();
  /** The keys of unused resources, the oldest first. */
  readonly #lingering = new Set<unknown>();

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.maxSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.float = !!(gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float'));
    this.parallelCompile = gl.getExtension('KHR_parallel_shader_compile');
    this.targets = new TargetPool(this);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  retain<R extends Resource>(key: unknown, create: () => R): R {
    const entry = this.#entries.get(key) ?? { resource: create(), users: 0 };
    this.#entries.set(key, entry);
    this.#lingering.delete(key);
    entry.users++;
    return entry.resource as R;
  }

  release(key: unknown): void {
    const entry = this.#entries.get(key);
    if (!entry || --entry.users) return;
    if (!entry.resource.lingers) return this.#dispose(key);
    this.#lingering.add(key);
    if (this.#lingering.size > MAX_LINGERING) this.#dispose(this.#lingering.values().next().value);
  }

  /** Frees everything that is not in use. */
  purge(): void {
    for (const key of this.#lingering) this.#dispose(key);
    this.targets.trim();
  }

  #dispose(key: unknown): void {
    this.#entries.get(key)?.resource.dispose();
    this.#entries.delete(key);
    this.#lingering.delete(key);
  }
}
