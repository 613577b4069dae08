import type { ModelContents, ReadPart } from '../assemble.js';
import type { ModelFile } from '../files.js';
import { drawnCount, LINES, TRIANGLES, trianglesIn } from '../geometry.js';
import { once, type Job } from '../job.js';
import { invalid, tally } from '../limits.js';
import type { DrawMode, ModelMaterial, ModelPart } from '../model.js';
import { openContainer } from './container.js';
import { materialReader } from './materials.js';
import { NodeTree } from './nodes.js';
import { applyPose } from './pose.js';
import { declaredCount, modeOf, primitiveReader } from './primitives.js';
import { itemOf, nameOf, type Gltf, type GltfNode, type Primitive } from './schema.js';
import { Store } from './store.js';

/** The triangles, lines or points that `count` vertices make. */
const shapesIn = (mode: DrawMode, count: number) =>
  mode < TRIANGLES ? count / (mode === LINES ? 2 : 1) : trianglesIn(mode, count);

/** The nodes that draw, with what each draws. A model that is too large is refused here, before any more is fetched. */
function listDrawn(gltf: Gltf, tree: NodeTree): { node: GltfNode; primitives: Primitive[] }[] {
  const countParts = tally('parts');
  const countTriangles = tally('triangles');
  const drawnOf = once((mesh: number) =>
    itemOf(gltf, 'meshes', mesh).primitives.filter((primitive) => declaredCount(gltf, primitive)),
  );
  return tree.shown.flatMap((node) => {
    const copies = tree.copiesOf(node);
    const primitives = node.mesh === undefined || !copies ? [] : drawnOf(node.mesh);
    for (const primitive of primitives) {
      countTriangles(copies * shapesIn(modeOf(primitive), declaredCount(gltf, primitive)));
      countParts(copies);
    }
    return primitives.length ? { node, primitives } : [];
  });
}

/** Reads the default scene of a .gltf or .glb file. */
export async function readGltf(file: ModelFile, job: Job): Promise<ModelContents> {
  const { gltf, binary } = openContainer(file.bytes);
  const tree = new NodeTree(gltf);
  const drawn = listDrawn(gltf, tree);
  const store = new Store(gltf, binary, file, job);
  const readPrimitive = primitiveReader(store);
  const readMaterial = materialReader(store);
  const skinOf = once((skin: number) => tree.skinOf(skin, store));
  const variants = (gltf.extensions?.KHR_materials_variants?.variants ?? []).map(nameOf);

  const readLook = once(async (primitive: Primitive): Promise<Pick<ModelPart, 'material' | 'variants'>> => {
    const mappings = primitive.extensions?.KHR_materials_variants?.mappings ?? [];
    const [material, ...others] = await Promise.all(
      [primitive, ...mappings].map((user) => readMaterial(user.material)),
    );
    const named = mappings.flatMap((mapping, i) =>
      mapping.variants.map((index) => {
        if (typeof variants[index] !== 'string') throw invalid(`it refers to variant ${index}, which does not exist`);
        return [variants[index], others[i] as ModelMaterial] as const;
      }),
    );
    return { material: material as ModelMaterial, variants: named.length ? new Map(named) : undefined };
  });

  // Every download starts here, so that buffers, images and decoders arrive side by side.
  const primitives = [...new Set(drawn.flatMap((user) => user.primitives))];
  await Promise.all([...primitives.map(readPrimitive), ...primitives.map(readLook)]);

  const parts: ReadPart[] = [];
  // What Draco unpacks need not be what the accessors declared.
  const countTriangles = tally('triangles');
  for (const { node, primitives } of drawn) {
    const mesh = itemOf(gltf, 'meshes', node.mesh);
    const name = nameOf(node) || nameOf(mesh);
    const places = await tree.placesOf(node, store);
    for (const primitive of primitives) {
      const unposed = await readPrimitive(primitive);
      const skin = node.skin !== undefined && unposed.influences.length ? await skinOf(node.skin) : undefined;
      const weights = node.weights ?? mesh.weights ?? [];
      const geometry = await applyPose(store, unposed, {
        targets: primitive.targets ?? [],
        weights,
        joints: skin?.joints,
      });
      if (!drawnCount(geometry)) continue;
      const look = await readLook(primitive);
      // Joints carry a skin all the way into the model's space, so its own node's place does not count.
      for (const matrix of skin ? [skin.matrix] : places) {
        countTriangles(geometry.triangleCount);
        parts.push({ name, geometry, ...look, matrix });
      }
      await job.breathe();
    }
  }
  return { parts, variants };
}
