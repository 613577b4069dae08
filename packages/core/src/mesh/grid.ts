import type { Drawer } from '../gl/drawer.js';

/** Counts from both ends towards `middle`, which comes last. */
function towards(middle: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (i < middle ? i : count - 1 - (i - middle)));
}

/**
 * The triangles of a square grid of vertices numbered row by row, ordered from far to near for an eye over the cell at
 * `column`, `row`. A surface of heights drawn in that order hides its own far side with no depth buffer.
 */
export function gridIndices(segments: number, column: number, row: number): Uint32Array {
  const indices = new Uint32Array(segments * segments * 6);
  const columns = towards(column, segments);
  let at = 0;
  for (const y of towards(row, segments)) {
    for (const x of columns) {
      const top = y * (segments + 1) + x;
      const bottom = top + segments + 1;
      indices[at++] = top;
      indices[at++] = bottom;
      indices[at++] = top + 1;
      indices[at++] = top + 1;
      indices[at++] = bottom;
      indices[at++] = bottom + 1;
    }
  }
  return indices;
}

/** Draws a grid with no attributes: its vertex shader works from `gl_VertexID`. `key` says whose buffer it is. */
export function gridDrawer(
  key: unknown,
  layout: () => readonly [segments: number, column: number, row: number],
): Drawer {
  return ({ gl }, hold) => {
    const grid = hold(key, () => {
      const buffer = gl.createBuffer();
      return { buffer, holds: '', dispose: () => gl.deleteBuffer(buffer) };
    });
    return () => {
      const wanted = layout();
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, grid.buffer);
      if (grid.holds !== `${wanted}`) gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, gridIndices(...wanted), gl.STATIC_DRAW);
      grid.holds = `${wanted}`;
      gl.drawElements(gl.TRIANGLES, wanted[0] ** 2 * 6, gl.UNSIGNED_INT, 0);
    };
  };
}
