import type { Gpu, Resource } from '../../gl/gpu.js';

const POLL_MS = 16;

/** Learns whether a draw call passed the depth test anywhere, with no wait for the GPU. */
export class Sight implements Resource {
  /** As of the latest draw that the GPU has got to. */
  isBlocked = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #onChange: () => void;
  /** A moving scene asks again before the last answer has come. */
  readonly #pending: WebGLQuery[] = [];
  readonly #spare: WebGLQuery[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor({ gl }: Gpu, onChange: () => void) {
    this.#gl = gl;
    this.#onChange = onChange;
  }

  /** Draws one point with the program in use, and leaves no colour. */
  test(): void {
    const gl = this.#gl;
    const query = this.#spare.pop() ?? gl.createQuery();
    gl.colorMask(false, false, false, false);
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
    gl.drawArrays(gl.POINTS, 0, 1);
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
    gl.colorMask(true, true, true, true);
    this.#pending.push(query);
    this.#timer ??= setTimeout(this.#collect, POLL_MS);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    for (const query of [...this.#pending, ...this.#spare]) this.#gl.deleteQuery(query);
  }

  readonly #collect = (): void => {
    const gl = this.#gl;
    const wasBlocked = this.isBlocked;
    for (let query; (query = this.#pending[0]) && gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE);) {
      this.isBlocked = !gl.getQueryParameter(query, gl.QUERY_RESULT);
      this.#spare.push(query);
      this.#pending.shift();
    }
    this.#timer = this.#pending.length ? setTimeout(this.#collect, POLL_MS) : undefined;
    if (this.isBlocked !== wasBlocked) this.#onChange();
  };
}
