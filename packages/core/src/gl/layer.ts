import { composeShader, suffixOf, type Shader } from '../plan/shader.js';
import { isPass, pair, type Pass, type Sampler, type Step, type Uniform } from '../plan/step.js';
import type { Draw, Surface } from './drawer.js';
import type { Gpu, Hold } from './gpu.js';
import { MediaTexture } from './media.js';
import { holdProgram, type Program } from './program.js';
import { holdSampler } from './samplers.js';

/** What a layer needs from the renderer that draws it. */
export interface LayerHost {
  readonly gpu: Gpu;
  readonly hold: Hold;
  readonly counts: { uploads: number };
  /** The latest result of a pass. */
  textureOf(pass: Pass): WebGLTexture | undefined;
}

export type LinkFailureHandler = (shader: Shader, program: Program) => void;

/** Binds the texture of `sampler` to `unit`, up to date, and returns the unit. */
function textureUniform(host: LayerHost, pass: Pass, { owner }: Step, sampler: Sampler, unit: number): Uniform {
  const { gpu, hold } = host;
  const { gl } = gpu;
  const input = sampler.input === 'previous' ? pass : sampler.input;
  const texture = isPass(input) ? undefined : hold(input, () => new MediaTexture(gpu, input));
  const reading = holdSampler(gpu, hold, sampler);
  const value = () => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindSampler(unit, reading);
    try {
      if (!texture) gl.bindTexture(gl.TEXTURE_2D, host.textureOf(input as Pass) ?? null);
      else if (texture.bind(sampler.mipmaps)) host.counts.uploads++;
    } catch (thrown) {
      owner.uploadFailed(thrown);
    }
    return unit;
  };
  return { type: 'int', value };
}

const run = (action: () => void) => action();

/** Draws one layer of `pass` on one context: it sets each uniform and texture of the layer's program. */
export function layerDrawer(host: LayerHost, pass: Pass, layer: Step): Draw {
  const { gpu, hold } = host;
  const { gl } = gpu;
  if (layer.kind === 'custom') return layer.drawer?.(gpu, hold, host) as Draw;

  const shader = composeShader(layer);
  const program = holdProgram(gpu, hold, shader.vertex, shader.fragment);
  const drawGeometry = shader.mesh?.drawer?.(gpu, hold, host);
  const { owner } = pass;
  let surface: Surface;
  const uniforms: Record<string, Uniform> = {
    size: { type: 'vec2', value: () => pair(owner.box.width, owner.box.height) },
    resolution: { type: 'vec2', value: () => pair(surface.width, surface.height) },
    pixelRatio: { type: 'float', value: () => owner.box.pixelRatio },
    undulaFlip: { type: 'float', value: () => (surface.framebuffer ? -1 : 1) },
  };
  let units = 0;
  shader.steps.forEach((step, index) => {
    const suffix = suffixOf(index);
    for (const name in step.uniforms) uniforms[name + suffix] = step.uniforms[name] as Uniform;
    for (const name in step.samplers) {
      uniforms[name + suffix] = textureUniform(host, pass, step, step.samplers[name] as Sampler, units++);
    }
  });

  let settings: (() => void)[] | undefined;
  const settingOf = ([name, { type, value }]: [string, Uniform]) => {
    const set = program.setter(name, type);
    return set ? () => set(value()) : [];
  };
  const draw: Draw = (onto) => {
    surface = onto;
    gl.useProgram(program.handle);
    (settings ??= Object.entries(uniforms).flatMap(settingOf)).forEach(run);
    if (drawGeometry) drawGeometry(onto);
    else gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
  draw.covers = !drawGeometry;
  draw.isReady = (onFailure) => {
    const isLinked = program.isLinked();
    if (program.hasFailed) onFailure(shader, program);
    return isLinked;
  };
  return draw;
}
