import type { UniformValue } from '../plan/step.js';
import type { Gpu, Hold, Resource } from './gpu.js';

/** With no value it sets zeros, or the uniform would keep the value of the program's last user. */
export type UniformSetter = (value: UniformValue | undefined) => void;

/** A program that links without blocking the page, where the browser allows that. */
export class Program implements Resource {
  readonly lingers = true;
  readonly handle: WebGLProgram;
  readonly gpu: Gpu;
  readonly shaders: WebGLShader[];
  hasFailed?: boolean;
  #linked?: boolean;

  constructor(gpu: Gpu, vertex: string, fragment: string) {
    const { gl } = (this.gpu = gpu);
    this.handle = gl.createProgram();
    this.shaders = [vertex, fragment].map((source, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
      // A context that was lost a moment ago makes no shader.
      if (shader) {
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(this.handle, shader);
      }
      return shader;
    });
    gl.linkProgram(this.handle);
  }

  /** Whether it can be drawn with. Nothing else is asked until linking is complete, as any other query would wait. */
  isLinked(): boolean {
    const { gl, parallelCompile } = this.gpu;
    if (this.#linked || this.hasFailed) return !this.hasFailed;
    if (parallelCompile && !gl.getProgramParameter(this.handle, parallelCompile.COMPLETION_STATUS_KHR)) return false;
    this.#linked = !!gl.getProgramParameter(this.handle, gl.LINK_STATUS);
    this.hasFailed = !this.#linked && !gl.isContextLost();
    return this.#linked;
  }

  /** Sets the uniform `name` of the GLSL `type`. There is none for a uniform that the shader does not use. */
  setter(name: string, type: string): UniformSetter | undefined {
    const { gl } = this.gpu;
    const location = gl.getUniformLocation(this.handle, name);
    if (!location) return undefined;
    const isMatrix = type.includes('mat');
    // `mat2x2` is another name for `mat2`.
    const [, size = 1] = /[ct]((\d)(x(?!\2)\d)?)/.exec(type) ?? [];
    const letter = /\b[ibs]/.test(type) ? 'i' : /\bu/.test(type) ? 'ui' : 'f';
    const method =
      `uniform${isMatrix ? 'Matrix' : ''}${size}${letter}${/vec|mat|\[/.test(type) ? 'v' : ''}` as 'uniform1f';
    const set = (gl[method] as (...given: unknown[]) => void).bind(gl, location, ...(isMatrix ? [false] : []));
    const zeros = new Int32Array(+size);
    return (value) => set(value ?? zeros);
  }

  dispose(): void {
    const { gl } = this.gpu;
    gl.deleteProgram(this.handle);
    for (const shader of this.shaders) gl.deleteShader(shader);
  }
}

/** Programs are cached by their source. */
export const holdProgram = (gpu: Gpu, hold: Hold, vertex: string, fragment: string): Program =>
  hold(vertex + fragment, () => new Program(gpu, vertex, fragment));
