import draco3d from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { GltfWriter, TRIANGLE } from './gltf.js';

const POSITIONS = new Float32Array([...TRIANGLE, 1, 2, 3]);
const UVS = new Uint16Array([0, 0, 65535, 0, 0, 65535, 65535, 65535]);
const INDICES = new Uint16Array([0, 1, 2, 2, 1, 3]);

/** Two textured triangles. The other writers give the same, compressed. */
export function writePlain(): GltfWriter {
  const file = new GltfWriter();
  const attributes = {
    POSITION: file.accessor('VEC3', POSITIONS),
    TEXCOORD_0: file.accessor('VEC2', UVS, { normalized: true }),
  };
  file.node({ attributes, indices: file.accessor('SCALAR', INDICES) });
  return file;
}

export async function writeMeshopt(): Promise<GltfWriter> {
  await MeshoptEncoder.ready;
  const file = writePlain();
  const buffer = file.add('buffers', { byteLength: 100 });
  [POSITIONS, UVS, INDICES].forEach((data, i) => {
    const [mode, count] = data === INDICES ? ['TRIANGLES', 6] : ['ATTRIBUTES', 4];
    const byteStride = data.byteLength / count;
    const packed = MeshoptEncoder.encodeGltfBuffer(new Uint8Array(data.buffer), count, byteStride, mode);
    const extensions = { EXT_meshopt_compression: { ...file.slice(packed), mode, count, byteStride } };
    Object.assign(file.json.bufferViews[i], { buffer, extensions });
  });
  return file;
}

export async function writeDraco(): Promise<GltfWriter> {
  const draco = await draco3d.createEncoderModule({});
  const [mesh, builder, encoder] = [new draco.Mesh(), new draco.MeshBuilder(), new draco.Encoder()];
  builder.AddFacesToMesh(mesh, 2, new Uint32Array(INDICES));
  const attributes = {
    TEXCOORD_0: builder.AddUInt16Attribute(mesh, draco.TEX_COORD, 4, 2, UVS),
    POSITION: builder.AddFloatAttribute(mesh, draco.POSITION, 4, 3, POSITIONS),
  };
  const output = new draco.DracoInt8Array();
  const length = encoder.EncodeMeshToDracoBuffer(mesh, output);
  const file = writePlain();
  const bufferView = file.view(Int8Array.from({ length }, (_, i) => output.GetValue(i)));
  for (const accessor of file.json.accessors) delete accessor.bufferView;
  file.json.meshes[0].primitives[0].extensions = { KHR_draco_mesh_compression: { bufferView, attributes } };
  return file;
}
