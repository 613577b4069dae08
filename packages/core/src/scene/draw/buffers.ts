import type { Gpu, Resource } from '../../gl/gpu.js';
import { drawnCount, TRIANGLES } from '../../models/geometry.js';
import { edgesOf, type Geometry } from '../geometry/geometry.js';
import { INSTANCE_FLOATS } from '../solids/material.js';

/** By their locations in the vertex shader, with their sizes. The instance's own follow. */
const ATTRIBUTES = [
  ['positions', 3],
  ['normals', 3],
  ['uvs', 2],
  ['secondUvs', 2],
  ['colors', 4],
  ['tangents', 4],
] as const;
const FLOAT_BYTES = 4;

/** The copy of a geometry on one context. It is filled when it is first drawn. */
export class GeometryBuffers implements Resource {
  bytes = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #geometry: Geometry;
  readonly #buffers = new Map<string, WebGLBuffer>();
  #vertexArray: WebGLVertexArrayObject | null = null;
  #version?: number;
  #edgeCount?: number;

  constructor({ gl }: Gpu, geometry: Geometry) {
    this.#gl = gl;
    this.#geometry = geometry;
  }

  /** Draws `count` of the instances in the buffer `instances`, starting with number `first`. */
  draw(instances: WebGLBuffer, first: number, count: number, wireframe: boolean): void {
    const gl = this.#gl;
    const geometry = this.#geometry;
    const { mode, indices, version = 0 } = geometry;
    gl.bindVertexArray((this.#vertexArray ??= gl.createVertexArray()));
    if (version !== this.#version) this.#fill();
    this.#version = version;
    gl.bindBuffer(gl.ARRAY_BUFFER, instances);
    for (let at = 0; at < INSTANCE_FLOATS; at += 4) {
      const offset = (first * INSTANCE_FLOATS + at) * FLOAT_BYTES;
      gl.vertexAttribPointer(ATTRIBUTES.length + at / 4, 4, gl.FLOAT, false, INSTANCE_FLOATS * FLOAT_BYTES, offset);
    }

    if (wireframe && mode >= TRIANGLES) {
      const edges = this.#edgeCount === undefined ? edgesOf(geometry) : undefined;
      this.#bind(gl.ELEMENT_ARRAY_BUFFER, 'edges', edges);
      gl.drawElementsInstanced(gl.LINES, (this.#edgeCount ??= edges?.length ?? 0), gl.UNSIGNED_INT, 0, count);
    } else if (indices) {
      this.#bind(gl.ELEMENT_ARRAY_BUFFER, 'indices');
      const type = indices.BYTES_PER_ELEMENT === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
      gl.drawElementsInstanced(mode, indices.length, type, 0, count);
    } else {
      gl.drawArraysInstanced(mode, 0, drawnCount(geometry), count);
    }
  }

  dispose(): void {
    this.#gl.deleteVertexArray(this.#vertexArray);
    for (const buffer of this.#buffers.values()) this.#gl.deleteBuffer(buffer);
  }

  #fill(): void {
    const gl = this.#gl;
    const geometry = this.#geometry;
    this.bytes = 0;
    this.#edgeCount = undefined;
    ATTRIBUTES.forEach(([name, size], location) => {
      if (!geometry[name]) return gl.disableVertexAttribArray(location);
      this.#bind(gl.ARRAY_BUFFER, name, geometry[name]);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
    });
    for (let column = 0; column < INSTANCE_FLOATS / 4; column++) {
      gl.enableVertexAttribArray(ATTRIBUTES.length + column);
      gl.vertexAttribDivisor(ATTRIBUTES.length + column, 1);
    }
    if (geometry.indices) this.#bind(gl.ELEMENT_ARRAY_BUFFER, 'indices', geometry.indices);
  }

  #bind(target: GLenum, name: string, data?: ArrayBufferView): void {
    const gl = this.#gl;
    if (!this.#buffers.has(name)) this.#buffers.set(name, gl.createBuffer());
    gl.bindBuffer(target, this.#buffers.get(name) as WebGLBuffer);
    if (data) gl.bufferData(target, data, this.#geometry.version ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW);
    this.bytes += data?.byteLength ?? 0;
  }
}
