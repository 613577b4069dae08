import { checkPositions, finishGeometry, indexArrayFor, TRIANGLES, type Vertices } from '../geometry.js';
import { once } from '../job.js';
import { invalid } from '../limits.js';
import type { DrawMode, ModelGeometry } from '../model.js';
import { importDraco } from '../readers.js';
import { itemOf, whole, type Gltf, type Primitive } from './schema.js';
import { componentOf, sizeOf, toFloats, type Components, type Store } from './store.js';

/** The attributes that are drawn, and those that only a skin needs. */
const DRAWN = /^(POSITION|NORMAL|TANGENT|TEXCOORD_[01]|COLOR_0)$/;
const SKINNING = /^(JOINTS|WEIGHTS)_\d+$/;

/** A primitive before any pose. */
export interface Unposed {
  readonly geometry: ModelGeometry;
  /** Four joints and their four weights for each vertex, in as many sets as the file has. */
  readonly influences: readonly { joints: Float32Array; weights: Float32Array }[];
}

export function modeOf({ mode = TRIANGLES }: Primitive): DrawMode {
  if (whole(mode, "a primitive's mode") > 6) throw invalid(`a primitive's mode is ${mode}, which is unknown`);
  return mode as DrawMode;
}

/** The vertices that a primitive says it draws, known before any data is. One with no positions draws nothing. */
export function declaredCount(gltf: Gltf, { indices, attributes }: Primitive): number {
  if (attributes.POSITION === undefined) return 0;
  const { count } = itemOf(gltf, 'accessors', indices ?? attributes.POSITION);
  return whole(count, "an accessor's count");
}

function withAlpha(rgb: Float32Array): Float32Array {
  const rgba = new Float32Array((rgb.length / 3) * 4).fill(1);
  for (let from = 0, to = 0; from < rgb.length; to++) for (let k = 0; k < 3; k++) rgba[to++] = rgb[from++] as number;
  return rgba;
}

/** Exporters write NaN for the normal of a face with no area. */
function zeroUnlessFinite(values: Float32Array): Float32Array {
  let mended = values;
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    if (mended === values) mended = values.slice();
    mended[i] = 0;
  }
  return mended;
}

function checkIndices(indices: Components, vertexCount: number): Vertices['indices'] {
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i] as number;
    if (!(index >= 0 && index < vertexCount)) throw invalid(`an index is ${index}, of only ${vertexCount} vertices`);
  }
  const Type = indexArrayFor(vertexCount);
  return indices instanceof Uint32Array || indices instanceof Type ? (indices as Uint32Array) : new Type(indices);
}

/** Returns the function that reads a primitive. Those that name the same data share one result. */
export function primitiveReader(store: Store): (primitive: Primitive) => Promise<Unposed> {
  const { gltf, job } = store;
  const positionsOf = once(checkPositions);
  const finiteOf = once(zeroUnlessFinite);
  const rgbaOf = once(withAlpha);
  const dracoDecoder = once(async () => (await importDraco()).startDraco());

  async function decompress(primitive: Primitive, names: string[]) {
    const packed = primitive.extensions?.KHR_draco_mesh_compression;
    if (!packed) return undefined;
    const [decode, bytes] = await Promise.all([dracoDecoder(0), store.view(packed.bufferView)]);
    const wanted = names
      .filter((name) => packed.attributes[name] !== undefined)
      .map((name) => {
        const accessor = itemOf(gltf, 'accessors', primitive.attributes[name]);
        const id = whole(packed.attributes[name], `the Draco id of ${name}`);
        return { name, accessor, id, Type: componentOf(accessor)[0], size: sizeOf(accessor) };
      });
    const { indices, attributes } = await job.inTurn(() => decode(bytes, wanted, store.reserve));
    const floats = wanted.map(
      ({ name, accessor }, i) => [name, toFloats(attributes[i] as Components, accessor)] as const,
    );
    return { indices, floats: new Map(floats) };
  }

  async function read(primitive: Primitive): Promise<Unposed> {
    const names = Object.keys(primitive.attributes).filter((name) => DRAWN.test(name) || SKINNING.test(name));
    const unpacked = await decompress(primitive, names);
    const [indices, ...arrays] = await Promise.all([
      unpacked?.indices ?? (primitive.indices === undefined ? undefined : store.components(primitive.indices)),
      ...names.map((name) => unpacked?.floats.get(name) ?? store.floats(primitive.attributes[name] as number)),
    ]);
    const named = new Map(names.map((name, i) => [name, arrays[i] as Float32Array]));
    return job.inTurn(() => build(primitive, unpacked ? TRIANGLES : modeOf(primitive), named, indices));
  }

  function build(
    primitive: Primitive,
    mode: DrawMode,
    arrays: Map<string, Float32Array>,
    indices?: Components,
  ): Unposed {
    const sizeOfAttribute = (name: string) => sizeOf(itemOf(gltf, 'accessors', primitive.attributes[name]));
    const vertexCount = (arrays.get('POSITION') as Float32Array).length / sizeOfAttribute('POSITION');
    const attribute = (name: string, ...sizes: number[]) => {
      const values = arrays.get(name);
      if (!values) return undefined;
      const size = sizeOfAttribute(name);
      if (!sizes.includes(size) || values.length !== size * vertexCount) {
        throw invalid(`a primitive's ${name} does not have ${sizes.join(' or ')} numbers for each of its vertices`);
      }
      return name === 'POSITION' ? positionsOf(values) : finiteOf(values);
    };

    const colors = attribute('COLOR_0', 3, 4);
    const normals = attribute('NORMAL', 3);
    const geometry = finishGeometry({
      mode,
      positions: attribute('POSITION', 3) as Float32Array,
      indices: indices && checkIndices(indices, vertexCount),
      normals,
      // glTF has tangents ignored where there are no normals.
      tangents: normals && attribute('TANGENT', 4),
      uvs: attribute('TEXCOORD_0', 2),
      secondUvs: attribute('TEXCOORD_1', 2),
      colors: colors?.length === 3 * vertexCount ? rgbaOf(colors) : colors,
    });
    const influences = [...arrays.keys()].flatMap((name) => {
      const joints = name.startsWith('JOINTS') && attribute(name, 4);
      const weights = joints && attribute(name.replace('JOINTS', 'WEIGHTS'), 4);
      return joints && weights ? { joints, weights } : [];
    });
    return { geometry, influences };
  }

  const byData = once((key: string) => read(JSON.parse(key) as Primitive));
  return once(({ attributes, indices, mode, extensions }: Primitive) => {
    const draco = { KHR_draco_mesh_compression: extensions?.KHR_draco_mesh_compression };
    return byData(JSON.stringify({ attributes, indices, mode, extensions: draco }));
  });
}
