import type { Sampler } from '../plan/step.js';
import type { Gpu, Hold } from './gpu.js';

/** The sampler object for one way of reading. Pictures that share a texture can then each read it their own way. */
export function holdSampler(
  { gl }: Gpu,
  hold: Hold,
  { nearest, repeat, mipmaps }: Omit<Sampler, 'input'>,
): WebGLSampler {
  const magnify = nearest ? gl.NEAREST : gl.LINEAR;
  const wrap = repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE;
  // The names of the parameters from TEXTURE_MAG_FILTER to TEXTURE_WRAP_T are consecutive numbers.
  const parameters = [magnify, mipmaps ? gl.LINEAR_MIPMAP_NEAREST : magnify, wrap, wrap];
  return hold(`${parameters}`, () => {
    const sampler = gl.createSampler();
    parameters.forEach((value, i) => gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER + i, value));
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_R, wrap);
    return { sampler, lingers: true, dispose: () => gl.deleteSampler(sampler) };
  }).sampler;
}
