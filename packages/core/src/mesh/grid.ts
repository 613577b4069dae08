import type { Drawer } from '../gl/drawer.js';
import { clamp } from '../props/check.js';
import type { Point } from '../props/schema.js';

/**
 * The triangles of a square grid of vertices numbered row by row, ordered from far to near for an eye over the cell at
 * `column`, `row`. A surface of heights drawn in that order hides its own far side with no depth buffer.
 */
function gridIndices(segments: number, column: number, row: number): Uint32Array {
  const indices = new Uint32Array(segments * segments * 6);
  // Counts from both ends towards `middle`, which comes last.
  const towards = (middle: number, i: number) => (i < middle ? i : segments - 1 - i + middle);
  for (let cell = 0; cell < segments * segments; cell++) {
    const top = towards(row, (cell / segments) | 0) * (segments + 1) + towards(column, cell % segments);
    const bottom = top + segments + 1;
    indices.set([top, bottom, top + 1, top + 1, bottom, bottom + 1], 6 * cell);
  }
  return indices;
}

const cellAt = (share: number, segments: number) => clamp((share * segments) | 0, 0, segments - 1);

/** Draws a grid with no attributes: its vertex shader works from `gl_VertexID`. `key` says whose buffer it is. */
export const gridDrawer =
  (key: unknown, props: { readonly segments: number }, pointUnderEye: () => Point): Drawer =>
  ({ gl }, hold) => {
    const grid = hold(key, () => {
      const buffer = gl.createBuffer();
      return { buffer, layout: 0, dispose: () => gl.deleteBuffer(buffer) };
    });
    return () => {
      const { segments } = props;
      const eye = pointUnderEye();
      const column = cellAt(eye[0], segments);
      const row = cellAt(eye[1], segments);
      // A row and a column fit in ten bits each.
      const layout = (segments << 20) + (row << 10) + column;
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, grid.buffer);
      if (grid.layout !== layout)
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, gridIndices(segments, column, row), gl.STATIC_DRAW);
      grid.layout = layout;
      gl.drawElements(gl.TRIANGLES, segments * segments * 6, gl.UNSIGNED_INT, 0);
    };
  };
