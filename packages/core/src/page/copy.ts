import { resize, type Screen } from './screen.js';

/** Makes a context's canvas at least this large. */
export const makeRoom = (canvas: HTMLCanvasElement, width: number, height: number): void =>
  resize(canvas, Math.max(width, canvas.width), Math.max(height, canvas.height));

/** Shows a copy of what `screen` has just drawn on the canvas of its context. */
export function copyOut(screen: Screen): void {
  const { x, y, width, height, copy } = screen;
  const canvas = screen.context?.canvas;
  if (!canvas || !copy || !screen.renderer) return;
  resize(copy.canvas, width, height);
  copy.imageSmoothingEnabled = false;
  copy.clearRect(0, 0, width, height);
  copy.drawImage(canvas, x, canvas.height - y - height, width, height, 0, 0, width, height);
  screen.show(copy.canvas);
}
