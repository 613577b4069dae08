const COMPONENT_TYPES = new Map<unknown, number>([
  [Int8Array, 5120],
  [Uint8Array, 5121],
  [Int16Array, 5122],
  [Uint16Array, 5123],
  [Uint32Array, 5125],
  [Float32Array, 5126],
]);
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 2, 0];
/** Enough of a PNG file to be taken for one. */
export const PNG = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]);

const padding = (length: number) => -length & 3;

/** Writes small glTF files for tests. `json` is open to any change. */
export class GltfWriter {
  json: any = { asset: { version: '2.0' }, buffers: [{ byteLength: 0 }] };
  #chunks: Uint8Array<ArrayBuffer>[] = [];

  /** Appends to a list of the file, and returns the index. */
  add(list: string, item: object): number {
    return (this.json[list] ??= []).push(item) - 1;
  }

  /** Appends to the buffer, and returns where the data lies. */
  slice(data: ArrayBufferView) {
    const { byteLength } = data;
    const byteOffset = this.json.buffers[0].byteLength;
    const bytes = new Uint8Array(byteLength + padding(byteLength));
    bytes.set(new Uint8Array(data.buffer, data.byteOffset, byteLength));
    this.#chunks.push(bytes);
    this.json.buffers[0].byteLength += bytes.length;
    return { buffer: 0, byteOffset, byteLength };
  }

  view(data: ArrayBufferView, extra = {}): number {
    return this.add('bufferViews', { ...this.slice(data), ...extra });
  }

  /** Plain arrays are written as floats. */
  accessor(type: keyof typeof SIZES, values: number[] | (ArrayBufferView & ArrayLike<number>), extra = {}): number {
    const data = Array.isArray(values) ? new Float32Array(values) : values;
    const componentType = COMPONENT_TYPES.get(data.constructor);
    const count = data.length / SIZES[type];
    return this.add('accessors', { bufferView: this.view(data), componentType, type, count, ...extra });
  }

  /** A node with a mesh of one primitive, by default TRIANGLE. */
  node(primitive: any = {}, node = {}, mesh = {}): number {
    const attributes = { POSITION: primitive.attributes?.POSITION ?? this.accessor('VEC3', TRIANGLE) };
    const primitives = [{ ...primitive, attributes: { ...attributes, ...primitive.attributes } }];
    return this.add('nodes', { mesh: this.add('meshes', { primitives, ...mesh }), ...node });
  }

  texture(image: object = { bufferView: this.view(PNG) }, extra = {}): number {
    return this.add('textures', { source: this.add('images', image), ...extra });
  }

  get binary(): Blob {
    return new Blob(this.#chunks);
  }

  glb(): File {
    const text = new TextEncoder().encode(JSON.stringify(this.json));
    const json = new Blob([text, ' '.repeat(padding(text.length))]);
    const { binary } = this;
    const words = (...values: number[]) => new Uint32Array(values);
    const header = ['glTF', words(2, 28 + json.size + binary.size)];
    return new File([...header, words(json.size), 'JSON', json, words(binary.size), 'BIN\0', binary], 'test.glb');
  }

  /** The JSON of a .gltf file whose buffer is at `uri`. */
  gltf(uri: string): string {
    return JSON.stringify({ ...this.json, buffers: [{ ...this.json.buffers[0], uri }] });
  }
}
