import { composeShader, suffixOf, type Shader } from '../plan/shader.js';
import { isPass, type Box, type Pass, type Sampler, type Step, type Uniform, type UniformValue } from '../plan/step.js';
import type { Draw, Surface } from './drawer.js';
import type { Gpu, Hold } from './gpu.js';
import { MediaTexture } from './media.js';
import { holdProgram, type Program, type UniformSetter } from './program.js';
import { holdSampler } from './samplers.js';

/** What a layer needs from the renderer that draws it. */
export interface LayerHost {
  readonly gpu: Gpu;
  readonly hold: Hold;
  readonly counts: { uploads: number };
  /** The latest result of a pass. */
  textureOf(pass: Pass): WebGLTexture | undefined;
}

export type LinkFailureHandler = (shader: Shader, log: string) => void;

interface Unit {
  step: Step;
  sampler: Sampler;
  texture?: MediaTexture;
  plain: WebGLSampler;
  mipmapped?: WebGLSampler;
}

/** One layer of a pass on one context: its program, and where each uniform and texture comes from. */
export class Layer {
  /** Whether it sets every pixel of the box. */
  readonly covers: boolean;
  readonly #host: LayerHost;
  readonly #pass: Pass;
  readonly #shader?: Shader;
  readonly #program?: Program;
  readonly #units: Unit[] = [];
  readonly #uniforms: [name: string, uniform: Uniform][] = [];
  readonly #drawGeometry?: Draw;
  #setters?: { set: UniformSetter; uniform: Uniform }[];
  #surface!: Surface;

  constructor(host: LayerHost, pass: Pass, step: Step) {
    const { gpu, hold } = (this.#host = host);
    this.#pass = pass;
    const shader = (this.#shader = step.kind === 'custom' ? undefined : composeShader(step));
    this.#drawGeometry = (shader?.mesh ?? step).drawer?.(gpu, hold, host);
    this.covers = !this.#drawGeometry;
    if (!shader) return;
    this.#program = holdProgram(gpu, hold, shader.vertex, shader.fragment);
    this.#addCommonUniforms(() => pass.owner.box);
    shader.steps.forEach((part, index) => this.#addStep(part, suffixOf(index)));
  }

  #addCommonUniforms(box: () => Box): void {
    const add = (name: string, type: string, value: () => UniformValue) => this.#uniforms.push([name, { type, value }]);
    const pair = new Float32Array(2);
    const setPair = (x: number, y: number) => ((pair[0] = x), (pair[1] = y), pair);
    add('size', 'vec2', () => setPair(box().width, box().height));
    add('resolution', 'vec2', () => setPair(this.#surface.width, this.#surface.height));
    add('pixelRatio', 'float', () => box().pixelRatio);
    add('undulaFlip', 'float', () => (this.#surface.framebuffer ? -1 : 1));
    add('undulaPixelToUv', 'vec4', () => {
      const { framebuffer, x, y, width, height } = this.#surface;
      return framebuffer ? [1 / width, 1 / height, 0, 0] : [1 / width, -1 / height, -x / width, 1 + y / height];
    });
  }

  #addStep(step: Step, suffix: string): void {
    const { gpu, hold } = this.#host;
    for (const [name, uniform] of Object.entries(step.uniforms ?? {})) this.#uniforms.push([name + suffix, uniform]);
    if (step.enabled) this.#uniforms.push([`undulaEnabled${suffix}`, { type: 'bool', value: step.enabled }]);
    for (const [name, sampler] of Object.entries(step.samplers ?? {})) {
      const { input } = sampler;
      const unit = this.#units.length;
      this.#uniforms.push([name + suffix, { type: 'int', value: () => unit }]);
      this.#units.push({
        step,
        sampler,
        texture: input === 'previous' || isPass(input) ? undefined : hold(input, () => new MediaTexture(gpu, input)),
        plain: holdSampler(gpu, hold, sampler, false),
        mipmapped: sampler.mipmaps && holdSampler(gpu, hold, sampler, true),
      });
    }
  }

  /** Whether it can be drawn. */
  isReady(onFailure: LinkFailureHandler): boolean {
    if (!this.#program) return this.#drawGeometry?.isReady?.(onFailure) ?? true;
    if (this.#program.isLinked()) return true;
    if (this.#program.log) onFailure(this.#shader as Shader, this.#program.log);
    return false;
  }

  draw(surface: Surface): void {
    const { gl } = this.#host.gpu;
    const program = this.#program;
    this.#surface = surface;
    if (program) {
      gl.useProgram(program.handle);
      this.#setters ??= this.#uniforms.flatMap(([name, uniform]) => {
        const set = program.setter(name, uniform.type);
        return set ? { set, uniform } : [];
      });
      this.#units.forEach(this.#bind);
      for (const { set, uniform } of this.#setters) {
        const value = uniform.value();
        if (value !== undefined) set(value);
      }
    }
    if (this.#drawGeometry) this.#drawGeometry(surface);
    else gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  readonly #bind = ({ step, sampler, texture, plain, mipmapped }: Unit, index: number): void => {
    const { gl } = this.#host.gpu;
    const mipmaps = !!sampler.mipmaps?.();
    gl.activeTexture(gl.TEXTURE0 + index);
    gl.bindSampler(index, mipmaps ? (mipmapped as WebGLSampler) : plain);
    if (!texture) {
      const pass = sampler.input === 'previous' ? this.#pass : (sampler.input as Pass);
      return gl.bindTexture(gl.TEXTURE_2D, this.#host.textureOf(pass) ?? null);
    }
    try {
      if (texture.bind(mipmaps)) this.#host.counts.uploads++;
    } catch (thrown) {
      step.owner.uploadFailed(thrown);
    }
  };
}
