declare module 'draco3d/draco_decoder.wasm?url&inline' {
  const dataUri: string;
  export default dataUri;
}

/** The calls that are used of Draco's decoder, which brings no types. */
declare module 'draco3d/draco_decoder_nodejs.js' {
  export interface Mesh {
    num_faces(): number;
    num_points(): number;
  }

  export interface Attribute {
    /** 0 for an attribute that does not exist. */
    ptr: number;
    num_components(): number;
  }

  export interface Decoder {
    DecodeArrayToMesh(bytes: Uint8Array, length: number, mesh: Mesh): { ok(): boolean; error_msg(): string };
    GetAttributeByUniqueId(mesh: Mesh, id: number): Attribute;
    GetAttributeDataArrayForAllPoints(mesh: Mesh, of: Attribute, type: number, length: number, into: number): boolean;
    GetTrianglesUInt32Array(mesh: Mesh, length: number, into: number): boolean;
  }

  export interface Draco extends Record<`DT_${string}`, number> {
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(length: number): number;
    _free(pointer: number): void;
    destroy(object: Mesh | Decoder): void;
  }

  export default function createDraco(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    printErr(text: string): void;
  }): Promise<Draco>;
}
