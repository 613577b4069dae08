import { Problem } from '../../errors.js';

/** Why a decoder did not start. A policy is nearly always the cause. */
export const wasmRefused = (decoder: string, cause: unknown): Problem =>
  new Problem(
    'decode-failed',
    `the ${decoder} decoder needs WebAssembly: a content security policy must have 'wasm-unsafe-eval' in script-src`,
    cause,
  );
