import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { Bytes } from '../bytes.js';
import { invalid } from '../limits.js';
import type { MeshoptSlice } from './schema.js';
import { wasmRefused } from './wasm.js';

/** The decoder trusts its caller with these, and is shared by every model of the page. */
function isWellFormed({ mode, filter = 'NONE', count, byteStride = 0 }: MeshoptSlice): boolean {
  if (mode === 'TRIANGLES' && count % 3) return false;
  if (mode !== 'ATTRIBUTES') return filter === 'NONE' && (byteStride === 2 || byteStride === 4);
  if (filter === 'QUATERNION') return byteStride === 8;
  if (filter === 'OCTAHEDRAL' || filter === 'COLOR') return byteStride === 4 || byteStride === 8;
  return /^(NONE|EXPONENTIAL)$/.test(filter) && byteStride > 0 && byteStride <= 256 && byteStride % 4 === 0;
}

function decode(bytes: Bytes, slice: MeshoptSlice): Bytes {
  if (!isWellFormed(slice))
    throw invalid('a meshopt buffer view has a mode, filter and stride that do not go together');
  const { count, byteStride = 0, mode, filter } = slice;
  const decoded = new Uint8Array(count * byteStride);
  try {
    MeshoptDecoder.decodeGltfBuffer(decoded, count, byteStride, bytes, mode, filter);
  } catch (thrown) {
    throw invalid('its meshopt data is corrupt', thrown);
  }
  return decoded;
}

/** The function that unpacks a buffer view. The library starts as it is imported, and this waits for that. */
export const decoder = (MeshoptDecoder.supported ? MeshoptDecoder.ready : Promise.reject()).then(
  () => decode,
  (thrown: unknown) => Promise.reject(wasmRefused('meshopt', thrown)),
);
// A refusal may come before anyone has asked for it.
decoder.catch(() => {});
