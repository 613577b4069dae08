import { GltfWriter } from '../../../../../test/gltf.js';
import { ROUGHNESS, type Ball } from './balls.js';

const [COLUMNS, ROWS] = [96, 48];

/** A large ball in a ring of six: 64,512 triangles, whose true picture is easy to work out. */
export const CLUSTER: Ball[] = [0, 1, 2, 3, 4, 5, 6].map((index) => ({
  center: index ? [1.25 * Math.cos(index * 1.047), 0.4 * (-1) ** index, 1.25 * Math.sin(index * 1.047)] : [0, 0, 0],
  radius: index ? 0.45 : 1,
  skin: 0,
}));

/** The cluster as a GLB file with one mesh and one texture. */
export async function clusterFile(texture: Blob): Promise<Blob> {
  const [positions, normals, uvs, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const { center, radius } of CLUSTER) {
    for (let row = 0; row <= ROWS; row++) {
      for (let column = 0; column <= COLUMNS; column++) {
        const [longitude, polar] = [2 * Math.PI * (column / COLUMNS - 0.5), (Math.PI * row) / ROWS];
        const normal = [Math.sin(polar) * Math.sin(longitude), Math.cos(polar), Math.sin(polar) * Math.cos(longitude)];
        const [vertex, below] = [uvs.length / 2, uvs.length / 2 + COLUMNS + 1];
        positions.push(...normal.map((part, axis) => center[axis]! + radius * part));
        normals.push(...normal);
        uvs.push(column / COLUMNS, row / ROWS);
        if (row < ROWS && column < COLUMNS) indices.push(vertex, below, vertex + 1, vertex + 1, below, below + 1);
      }
    }
  }
  const file = new GltfWriter();
  const image = { bufferView: file.view(new Uint8Array(await texture.arrayBuffer())), mimeType: texture.type };
  const pbrMetallicRoughness = {
    baseColorTexture: { index: file.texture(image) },
    metallicFactor: 0,
    roughnessFactor: ROUGHNESS,
  };
  const attributes = {
    POSITION: file.accessor('VEC3', positions, { min: [-1.7, -1, -1.7], max: [1.7, 1, 1.7] }),
    NORMAL: file.accessor('VEC3', normals),
    TEXCOORD_0: file.accessor('VEC2', uvs),
  };
  const material = file.add('materials', { pbrMetallicRoughness });
  file.add('scenes', {
    nodes: [file.node({ attributes, material, indices: file.accessor('SCALAR', new Uint16Array(indices)) })],
  });
  return file.glb();
}
