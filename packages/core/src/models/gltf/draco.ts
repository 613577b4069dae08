import wasmUri from 'draco3d/draco_decoder.wasm?url&inline';
import createDraco, { type Draco } from 'draco3d/draco_decoder_nodejs.js';
import { Problem } from '../../errors.js';
import { bytesOfDataUri, type Bytes } from '../bytes.js';
import { invalid } from '../limits.js';
import type { ComponentArray, Components } from './store.js';
import { wasmRefused } from './wasm.js';

/** An attribute of a compressed mesh, and the form that its accessor promises. */
export interface WantedAttribute {
  id: number;
  Type: ComponentArray;
  size: number;
}

/** `reserve` is told the bytes of each array before that is made. */
export type DecodeDraco = (
  bytes: Bytes,
  wanted: readonly WantedAttribute[],
  reserve: (bytes: number) => void,
) => { indices: Components; attributes: Components[] };

let compiled: Promise<WebAssembly.Module> | undefined;

function decoderOn(draco: Draco): DecodeDraco {
  return (bytes, wanted, reserve) => {
    const decoder = new draco.Decoder();
    const mesh = new draco.Mesh();
    const copyOut = (Type: ComponentArray, count: number, write: (length: number, into: number) => boolean) => {
      const length = count * Type.BYTES_PER_ELEMENT;
      reserve(count * Float32Array.BYTES_PER_ELEMENT);
      const pointer = draco._malloc(length);
      if (!write(length, pointer)) throw invalid('its Draco data does not match its accessors');
      const copy = new Type(draco.HEAPU8.slice(pointer, pointer + length).buffer);
      draco._free(pointer);
      return copy;
    };
    try {
      const status = decoder.DecodeArrayToMesh(bytes, bytes.length, mesh);
      if (!status.ok()) throw new Error(status.error_msg());
      const indices = copyOut(Uint32Array, mesh.num_faces() * 3, (length, into) =>
        decoder.GetTrianglesUInt32Array(mesh, length, into),
      );
      const attributes = wanted.map(({ id, Type, size }) => {
        const attribute = decoder.GetAttributeByUniqueId(mesh, id);
        // Draco names its types as JavaScript names the arrays: DT_UINT16 fills a Uint16Array.
        const type = draco[`DT_${Type.name.replace('Array', '').toUpperCase()}`] as number;
        return copyOut(
          Type,
          mesh.num_points() * size,
          (length, into) =>
            !!attribute.ptr &&
            attribute.num_components() === size &&
            decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, length, into),
        );
      });
      draco.destroy(mesh);
      draco.destroy(decoder);
      return { indices, attributes };
    } catch (thrown) {
      throw thrown instanceof Problem ? thrown : invalid(`its Draco data is corrupt (${thrown})`, thrown);
    }
  };
}

/** A decoder for one model. Its memory never shrinks, and a corrupt file may wreck it, so it is not shared. */
export async function startDraco(): Promise<DecodeDraco> {
  try {
    const module = await (compiled ??= WebAssembly.compile(bytesOfDataUri(wasmUri)));
    const draco = await new Promise<Draco>((resolve, reject) => {
      createDraco({
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done).catch(reject),
        // What it would log comes back as an error too.
        printErr() {},
      }).then(resolve, reject);
    });
    return decoderOn(draco);
  } catch (thrown) {
    throw wasmRefused('Draco', thrown);
  }
}
