import { MediaTexture, type Media } from '../../gl/media.js';
import type { LayerHost } from '../../gl/layer.js';
import type { Program, UniformSetter } from '../../gl/program.js';
import { LINEAR, NEAREST_MIPMAP_NEAREST } from '../../models/material.js';
import { isPass, type Pass, type StepOwner, type UniformValue } from '../../plan/step.js';
import type { TextureMap } from '../solids/material.js';
import { latestStamp, ownersBehind } from '../solids/wardrobe.js';

const setters = /* @__PURE__ */ new WeakMap<Program, Map<string, UniformSetter | undefined>>();
/** What the smaller levels of a target were last made from. Targets change hands, so the pass counts too. */
const mipmapSources = /* @__PURE__ */ new WeakMap<WebGLTexture, { pass: Pass; stamp: number }>();

const ANISOTROPY = 8;

const transformNames: Record<string, string> = {};
const matrix = /* @__PURE__ */ Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);
const vectors = /* @__PURE__ */ [2, 3, 4].map((size) => ({ type: `vec${size}`, value: new Float32Array(size) }));

const usesMipmaps = ({ sampler: { minFilter = Infinity } }: TextureMap) => minFilter >= NEAREST_MIPMAP_NEAREST;

/** Gives programs their uniforms and textures by name. */
export class Binder {
  /** The next free texture unit. */
  unit = 0;
  readonly #host: LayerHost;
  readonly #ownersOfPass = new Map<Pass, StepOwner[]>();
  readonly #samplers = new Map<object, WebGLSampler>();
  readonly #textures = new Map<Media, MediaTexture>();
  #program!: Program;
  #setters!: Map<string, UniformSetter | undefined>;

  constructor(host: LayerHost) {
    this.#host = host;
  }

  use(program: Program): this {
    this.#host.gpu.gl.useProgram(program.handle);
    if (!setters.has(program)) setters.set(program, new Map());
    this.#setters = setters.get(program) as Map<string, UniformSetter>;
    this.#program = program;
    this.unit = 0;
    return this;
  }

  /** Returns whether the program has such a uniform. */
  set(name: string, type: string, value: UniformValue | undefined): boolean {
    if (!this.#setters.has(name)) this.#setters.set(name, this.#program.setter(name, type));
    const set = this.#setters.get(name);
    if (value !== undefined) set?.(value);
    return !!set;
  }

  /** Sets a vector of as many parts as are given. */
  vector(name: string, x: number, y: number, z?: number, w?: number): void {
    const { type, value } = vectors[z === undefined ? 0 : w === undefined ? 1 : 2]!;
    value[0] = x;
    value[1] = y;
    if (z !== undefined) value[2] = z;
    if (w !== undefined) value[3] = w;
    this.set(name, type, value);
  }

  /** Binds a texture of the scene's own, which is read as its own parameters say. */
  texture(name: string, texture: WebGLTexture, sampler: WebGLSampler | null = null): void {
    const { gl } = this.#host.gpu;
    if (this.#claim(name, sampler)) gl.bindTexture(gl.TEXTURE_2D, texture);
  }

  /** Keeps the texture of a map from one plan to the next. */
  holdTexture(input: Media): void {
    const { gpu, hold } = this.#host;
    this.#textures.set(
      input,
      hold(input, () => new MediaTexture(gpu, input)),
    );
  }

  /** Binds a map as `name`, up to date. `isGrazed` is for a surface that is likely to be seen at a low angle. */
  map(name: string, map: TextureMap, isGrazed = false): void {
    const { input, owner, transform } = map;
    const { counts } = this.#host;
    const mipmaps = usesMipmaps(map);
    if (!this.#claim(name, this.#samplers.get(map) ?? this.#makeSampler(map, isGrazed))) return;
    if (transform) {
      const columns = typeof transform === 'function' ? transform() : transform;
      for (let at = 0; at < 6; at++) matrix[at + (at >> 1)] = columns[at]!;
      this.set((transformNames[name] ??= `${name}Transform`), 'mat3', matrix);
    }
    if (isPass(input)) return this.#bindPass(input, mipmaps);
    try {
      if (this.#textures.get(input)?.bind(mipmaps)) counts.uploads++;
    } catch (thrown) {
      owner?.uploadFailed(thrown);
    }
  }

  #claim(name: string, sampler: WebGLSampler | null): boolean {
    const { gl } = this.#host.gpu;
    if (!this.set(name, 'int', this.unit)) return false;
    gl.activeTexture(gl.TEXTURE0 + this.unit);
    gl.bindSampler(this.unit++, sampler);
    return true;
  }

  #bindPass(pass: Pass, mipmaps: boolean): void {
    const { gl } = this.#host.gpu;
    const texture = this.#host.textureOf(pass);
    // Until it has been drawn there is no result, and it reads as opaque.
    gl.bindTexture(gl.TEXTURE_2D, texture ?? null);
    if (!texture || !mipmaps) return;
    const owners = this.#ownersOfPass.get(pass) ?? ownersBehind(pass);
    this.#ownersOfPass.set(pass, owners);
    const stamp = latestStamp(owners);
    const source = mipmapSources.get(texture);
    if (source?.pass === pass && source.stamp === stamp) return;
    mipmapSources.set(texture, { pass, stamp });
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  #makeSampler(map: TextureMap, isGrazed: boolean): WebGLSampler {
    const { gpu, hold } = this.#host;
    const { gl } = gpu;
    const { wrapS, wrapT, magFilter = LINEAR, minFilter: given = gl.LINEAR_MIPMAP_LINEAR } = map.sampler;
    // Exporters often write GL's default pair, which reads mipmaps jaggedly, where no one chose it.
    const minFilter = given === gl.NEAREST_MIPMAP_LINEAR && magFilter === LINEAR ? gl.LINEAR_MIPMAP_LINEAR : given;
    const { sampler } = hold(`surface sampler ${[wrapS, wrapT, magFilter, minFilter, isGrazed]}`, () => {
      const sampler = gl.createSampler();
      gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wrapS);
      gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, wrapT);
      gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, magFilter);
      gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, minFilter);
      const anisotropy = isGrazed && magFilter === gl.LINEAR && gl.getExtension('EXT_texture_filter_anisotropic');
      if (anisotropy) gl.samplerParameterf(sampler, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
      return { sampler, lingers: true, dispose: () => gl.deleteSampler(sampler) };
    });
    this.#samplers.set(map, sampler);
    return sampler;
  }
}
