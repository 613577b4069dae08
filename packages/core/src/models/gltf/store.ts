import type { Bytes } from '../bytes.js';
import type { ModelFile } from '../files.js';
import { once, type Job } from '../job.js';
import { invalid, tally } from '../limits.js';
import { importMeshopt } from '../readers.js';
import { itemOf, whole, type Accessor, type Gltf, type Region, type Slice } from './schema.js';

/** For each `componentType`, its array and the value that stands for 1 where it is normalised. */
const COMPONENTS = {
  5120: [Int8Array, 0x7f],
  5121: [Uint8Array, 0xff],
  5122: [Int16Array, 0x7fff],
  5123: [Uint16Array, 0xffff],
  5125: [Uint32Array, 0xffffffff],
  5126: [Float32Array, 1],
} as const;

export type ComponentArray = (typeof COMPONENTS)[keyof typeof COMPONENTS][0];
export type Components = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;

const SIZES: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

export function componentOf({ componentType }: Pick<Accessor, 'componentType'>): readonly [ComponentArray, number] {
  if (!Object.hasOwn(COMPONENTS, componentType)) throw invalid(`componentType ${componentType} is unknown`);
  return COMPONENTS[componentType as keyof typeof COMPONENTS];
}

/** The numbers in one element of an accessor. */
export const sizeOf = ({ type }: Accessor): number => whole(SIZES[type], `the size of the accessor type ${type}`);

/** The binary data of one glTF file. Each buffer, view and accessor is read when it is first needed, and only once. */
export class Store {
  readonly gltf: Gltf;
  readonly job: Job;
  readonly file: ModelFile;
  /** Call it with the bytes of an array before making that. */
  readonly reserve = tally('unpackedBytes');
  readonly #binary?: Bytes;

  constructor(gltf: Gltf, binary: Bytes | undefined, file: ModelFile, job: Job) {
    this.gltf = gltf;
    this.#binary = binary;
    this.file = file;
    this.job = job;
  }

  readonly #buffer = once(async (index: number): Promise<Bytes> => {
    const { uri, byteLength } = itemOf(this.gltf, 'buffers', index);
    const length = whole(byteLength, `buffers[${index}].byteLength`);
    const { bytes, name } = uri ? await this.file.open(uri, length) : { bytes: this.#binary, name: 'its binary chunk' };
    if (!bytes || (!uri && index)) throw invalid(`buffers[${index}] has no data`);
    if (bytes.length < length) throw invalid(`${name} is cut short: ${bytes.length} of its ${length} bytes are there`);
    return bytes;
  });

  async #slice({ buffer, byteOffset = 0, byteLength }: Slice): Promise<Bytes> {
    const end = whole(byteOffset, 'a byteOffset') + whole(byteLength, 'a byteLength');
    const bytes = await this.#buffer(buffer);
    if (end > bytes.length) throw invalid(`a buffer view runs past the end of buffers[${buffer}]`);
    return bytes.subarray(byteOffset, end);
  }

  readonly view = once(async (index: number | undefined): Promise<Bytes> => {
    const view = itemOf(this.gltf, 'bufferViews', index);
    const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
    if (!packed) return this.#slice(view);
    this.reserve(whole(packed.count, 'a meshopt count') * whole(packed.byteStride, 'a meshopt byteStride'));
    const [decode, bytes] = await Promise.all([importMeshopt().then(({ decoder }) => decoder), this.#slice(packed)]);
    return this.job.inTurn(() => decode(bytes, packed));
  });

  /** `count` elements, tightly packed. Where the file has them so already, nothing is copied. */
  async #elements(region: Region, Type: ComponentArray, size: number, count: number): Promise<Components> {
    const bytes = await this.view(region.bufferView);
    const width = size * Type.BYTES_PER_ELEMENT;
    const stride = whole(itemOf(this.gltf, 'bufferViews', region.bufferView).byteStride || width, 'a byteStride');
    const start = whole(region.byteOffset ?? 0, 'a byteOffset');
    if (stride < width || start + Math.max((count - 1) * stride + width, 0) > bytes.length) {
      throw invalid(`an accessor does not fit in bufferViews[${region.bufferView}]`);
    }
    const offset = bytes.byteOffset + start;
    if (stride === width && offset % Type.BYTES_PER_ELEMENT === 0) return new Type(bytes.buffer, offset, count * size);
    const packed = new Uint8Array(count * width);
    await this.job.inTurn(() => {
      for (let from = start, to = 0; to < packed.length; from += stride) {
        for (let i = 0; i < width; i++) packed[to++] = bytes[from + i] as number;
      }
    });
    return new Type(packed.buffer);
  }

  /** An accessor's numbers as they are stored, with its sparse values in place. */
  readonly components = once(async (index: number): Promise<Components> => {
    const accessor = itemOf(this.gltf, 'accessors', index);
    const { sparse } = accessor;
    const [Type] = componentOf(accessor);
    const size = sizeOf(accessor);
    const count = whole(accessor.count, `accessors[${index}].count`);
    this.reserve(count * size * Float32Array.BYTES_PER_ELEMENT);
    const dense =
      accessor.bufferView === undefined ? new Type(count * size) : await this.#elements(accessor, Type, size, count);
    if (!sparse) return dense;

    if (whole(sparse.count, 'a sparse count') > count) throw invalid(`accessors[${index}] has too many sparse values`);
    const [places, values] = await Promise.all([
      this.#elements(sparse.indices, componentOf(sparse.indices)[0], 1, sparse.count),
      this.#elements(sparse.values, Type, size, sparse.count),
    ]);
    const patched = dense.slice();
    places.forEach((place, i) => {
      if (!(place >= 0 && place < count)) throw invalid(`accessors[${index}] has a sparse index past its end`);
      for (let k = 0; k < size; k++) patched[place * size + k] = values[i * size + k] as number;
    });
    return patched;
  });

  readonly floats = once(async (index: number): Promise<Float32Array> =>
    toFloats(await this.components(index), itemOf(this.gltf, 'accessors', index)),
  );
}

/** Undoes quantisation. */
export function toFloats(components: Components, accessor: Accessor): Float32Array {
  if (components instanceof Float32Array) return components;
  const floats = new Float32Array(components);
  const [, one] = componentOf(accessor);
  if (accessor.normalized)
    for (let i = 0; i < floats.length; i++) floats[i] = Math.max((floats[i] as number) / one, -1);
  return floats;
}
