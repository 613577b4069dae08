import { areFinite, boundsOf } from './geometry.js';
import type { Job } from './job.js';
import { invalid } from './limits.js';
import type { Bounds, Model, ModelMaterial, ModelPart } from './model.js';

/** What a reader makes of a file. */
export interface ModelContents extends Pick<Model, 'variants'> {
  readonly parts: readonly ReadPart[];
}

export type ReadPart = Omit<ModelPart, 'bounds'>;

const OFF_DIAGONAL = [1, 2, 4, 6, 8, 9];

function worldBounds({ geometry, matrix }: ReadPart): Bounds {
  // The box around a turned box is too large, so a turned part is measured by its vertices.
  const turns = OFF_DIAGONAL.some((index) => matrix[index]);
  const { min, max } = geometry.bounds;
  return boundsOf(turns ? geometry : { positions: new Float32Array([...min, ...max]) }, matrix);
}

const imagesOf = (material: ModelMaterial) =>
  [
    material.baseColorTexture,
    material.metalRoughnessTexture,
    material.normalTexture,
    material.occlusionTexture,
    material.emissiveTexture,
  ].flatMap((texture) => texture?.image ?? []);

/** Adds the totals. */
export async function assemble({ parts, variants }: ModelContents, job: Job): Promise<Model> {
  if (!parts.length) throw invalid('it holds nothing to draw');
  const corners: number[] = [];
  const materials = new Set<ModelMaterial>();
  const measured: ModelPart[] = [];
  let triangleCount = 0;
  for (const part of parts) {
    const bounds = worldBounds(part);
    measured.push({ ...part, bounds });
    corners.push(...bounds.min, ...bounds.max);
    triangleCount += part.geometry.triangleCount;
    materials.add(part.material);
    part.variants?.forEach((material) => materials.add(material));
    await job.breathe();
  }
  const positions = new Float32Array(corners);
  if (!areFinite(positions)) throw invalid('a transform puts a part at a position that is not a finite number');
  return {
    parts: measured,
    variants,
    materials: [...materials],
    images: [...new Set([...materials].flatMap(imagesOf))],
    triangleCount,
    bounds: boundsOf({ positions }),
    problems: job.problems,
  };
}
