import { Target, type Targets } from './targets.js';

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

/** A resource, and how many plans hold it. */
export interface Entry {
  readonly resource: Resource;
  users: number;
}

/** A context for as long as it is not lost, and every handle made on it. All of them can be made again from a plan. */
export class Gpu implements Abilities {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  readonly float: boolean;
  readonly parallelCompile: KHR_parallel_shader_compile | null;
  /** A first frame has no use for spare ones, so a pool takes over only after that. */
  targets: Targets = { take: (format) => new Target(this, format), giveBack: (target) => target?.dispose() };
  /** The one that was last asked for comes last. */
  readonly entries = new Map<unknown, Entry>();

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.maxSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.float = !!(gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float'));
    this.parallelCompile = gl.getExtension('KHR_parallel_shader_compile');
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.disable(gl.DITHER);
  }

  entryFor(key: unknown, create: () => Resource): Entry {
    const { entries } = this;
    const entry = entries.get(key) ?? { resource: create(), users: 0 };
    entries.delete(key);
    entries.set(key, entry);
    return entry;
  }
}
