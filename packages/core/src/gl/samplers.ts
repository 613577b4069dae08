import type { Sampler } from '../plan/step.js';
import type { Gpu, Hold } from './gpu.js';

/** The sampler object for one way of reading. Pictures that share a texture can then each read it their own way. */
export function holdSampler({ gl }: Gpu, hold: Hold, { nearest, repeat }: Sampler, mipmaps: boolean): WebGLSampler {
  const magnify = nearest ? gl.NEAREST : gl.LINEAR;
  const minify = mipmaps ? gl.LINEAR_MIPMAP_NEAREST : magnify;
  const wrap = repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE;
  return hold(`sampler ${magnify} ${minify} ${wrap}`, () => {
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, magnify);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, minify);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R])
      gl.samplerParameteri(sampler, axis, wrap);
    return { sampler, lingers: true, dispose: () => gl.deleteSampler(sampler) };
  }).sampler;
}
