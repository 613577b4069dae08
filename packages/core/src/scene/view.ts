import { mat4, vec3, vec4 } from 'gl-matrix';
import type { Extent } from './extent.js';
import { writeLookAt, type Shot } from './shot.js';

/** The planes lie this many radii from the middle of the scene, which leaves room for floors and displacement. */
const DEPTH_MARGIN = 3;
/** From inside a scene, the near plane is at most these shares of the way to the far plane and to the target. */
const NEAREST_OF_FAR = 1 / 2000;
const NEAREST_OF_TARGET = 1 / 20;

/** The left, bottom, right and top of a part of the picture, each from -1 to 1. */
export type Rect = [left: number, bottom: number, right: number, top: number];

/** A shot made ready to draw: its matrices, with near and far planes that fit the scene. */
export class View {
  readonly lookAt = new Float32Array(16);
  /** From scene space to clip space. */
  readonly matrix = new Float32Array(16);
  /** The eye with a w of 1, or for an orthographic view the direction towards it with a w of 0. */
  readonly eye = new Float32Array(4);
  width = 0;
  height = 0;
  /** Clip units across and up for each scene unit, at a depth of 1. */
  readonly zoom: [number, number] = [1, 1];
  #orthographic = false;

  /** `width` and `height` are in pixels. */
  aim(shot: Shot, scene: Extent, width: number, height: number, aspect = width / height): this {
    const { eye, target, spread, orthographic = false } = shot;
    const { lookAt, matrix } = this;
    const distance = vec3.distance(eye, target) || 1;
    const reach = DEPTH_MARGIN * (scene.radius || distance);
    writeLookAt(lookAt, shot);
    const depth = this.depthOf(scene);
    const top = orthographic ? spread * distance : spread;
    if (orthographic) {
      mat4.ortho(matrix, -top * aspect, top * aspect, -top, top, depth - reach, depth + reach);
    } else {
      const far = Math.max(depth, 0) + reach;
      const near = Math.max(depth - reach, Math.min(far * NEAREST_OF_FAR, distance * NEAREST_OF_TARGET));
      mat4.perspective(matrix, 2 * Math.atan(spread), aspect, near, far);
    }
    mat4.multiply(matrix, matrix, lookAt);
    if (orthographic) vec4.set(this.eye, lookAt[2]!, lookAt[6]!, lookAt[10]!, 0);
    else vec4.set(this.eye, eye[0], eye[1], eye[2], 1);
    this.width = width;
    this.height = height;
    this.zoom[0] = 1 / top / aspect;
    this.zoom[1] = 1 / top;
    this.#orthographic = orthographic;
    return this;
  }

  #along(axis: number, { center }: Extent): number {
    const m = this.lookAt;
    return m[axis]! * center[0] + m[axis + 4]! * center[1] + m[axis + 8]! * center[2] + m[axis + 12]!;
  }

  depthOf(extent: Extent): number {
    return -this.#along(2, extent);
  }

  /** The radius in pixels that a ball appears to have. */
  pixelsOf(extent: Extent): number {
    const depth = this.#orthographic ? 1 : Math.max(this.depthOf(extent) - extent.radius / 2, 0);
    return (extent.radius * this.zoom[1] * this.height) / 2 / depth;
  }

  /** Writes a part of the picture that holds a ball and `margin` pixels around it. Returns whether there is one. */
  writeRect(rect: Rect, extent: Extent, margin: number): boolean {
    const { radius } = extent;
    const depth = this.depthOf(extent);
    const near = this.#orthographic ? 1 : depth - radius;
    const far = this.#orthographic ? 1 : depth + radius;
    for (let axis = 0; axis < 2; axis++) {
      const middle = this.#along(axis, extent);
      const zoom = this.zoom[axis]!;
      const slack = (2 * margin) / (axis ? this.height : this.width);
      const low = near > 0 ? (zoom * (middle - radius)) / (middle > radius ? far : near) - slack : -1;
      const high = near > 0 ? (zoom * (middle + radius)) / (middle < -radius ? far : near) + slack : 1;
      rect[axis] = Math.max(low, -1);
      rect[axis + 2] = Math.min(high, 1);
    }
    return far > 0 && rect[0] < rect[2] && rect[1] < rect[3];
  }
}
