import type { Gpu, Hold } from './gpu.js';
import type { LayerHost, LinkFailureHandler } from './layer.js';

/** Where a layer is being drawn. The framebuffer is bound, and the viewport and blending are set. */
export interface Surface {
  readonly framebuffer: WebGLFramebuffer | null;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Lets a step issue its own draw calls. It is called when a plan is taken up on a context, holds what it needs there,
 * and returns the function that draws. That function must leave the context as it found it.
 */
export type Drawer = (gpu: Gpu, hold: Hold, host: LayerHost) => Draw;

export interface Draw {
  (surface: Surface): void;
  /** Whether it sets every pixel of the box. */
  covers?: boolean;
  /** For a step with programs of its own: whether it can be drawn yet. */
  isReady?(onFailure: LinkFailureHandler): boolean;
}
