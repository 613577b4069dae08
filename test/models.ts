import { expect } from 'vitest';
import { Problem } from '../packages/core/src/errors.js';
import { loadModel } from '../packages/core/src/models/load-model.js';
import type { Model, ModelGeometry, ModelSource } from '../packages/core/src/models/model.js';

export const rounded = (values: ArrayLike<number>) => Array.from(values, (value) => +value.toFixed(4) + 0);

/** An attribute for each vertex that is drawn, in order. */
export function drawn(geometry: ModelGeometry, name: 'positions' | 'normals' | 'uvs' | 'colors' = 'positions') {
  const { positions, indices = Array.from({ length: positions.length / 3 }, (_, i) => i) } = geometry;
  const size = (3 * geometry[name].length) / positions.length;
  return Array.from(indices, (index) => rounded(geometry[name].subarray(size * index, size * (index + 1))));
}

/** The code and the message that a load fails with. */
export async function refusalOf(src: ModelSource): Promise<string> {
  const thrown = await loadModel(src).catch((error) => error);
  expect(thrown).toBeInstanceOf(Problem);
  return `${thrown.code} ${thrown.message}`;
}

/** Checks what the types of a model promise a renderer. */
export function expectSound({ parts, bounds, materials }: Model): void {
  const areFinite = (values: ArrayLike<number>) => Array.from(values).every(Number.isFinite);
  expect(areFinite([...bounds.min, ...bounds.max])).toBe(true);
  for (const { baseColor, emissive, roughness, metalness, alphaCutoff } of materials) {
    expect(areFinite([...baseColor, ...emissive, roughness, metalness, alphaCutoff])).toBe(true);
  }
  for (const { geometry, matrix } of parts) {
    const count = geometry.positions.length / 3;
    expect(areFinite(matrix)).toBe(true);
    expect(geometry.indices?.every((index) => index < count) ?? true).toBe(true);
    for (const [name, size] of Object.entries({ positions: 3, normals: 3, tangents: 4, uvs: 2, colors: 4 })) {
      if (geometry[name])
        expect([name, geometry[name].length, areFinite(geometry[name])]).toEqual([name, size * count, true]);
    }
  }
}

/** Whatever a file holds, it gives a sound model or a Problem. Returns whether it loaded. */
export async function loadsSoundlyOrRefuses(src: ModelSource): Promise<boolean> {
  const result = await loadModel(src).catch((error) => error);
  if (result instanceof Error) expect(result).toBeInstanceOf(Problem);
  else expectSound(result);
  return !(result instanceof Error);
}
