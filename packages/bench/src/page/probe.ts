// Watches the real WebGL2 calls, so that no contender reports on itself.

type GL = WebGL2RenderingContext;

const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const;
const WITH_MIPMAPS = 4 / 3;

const contexts = new Set<GL>();
const storage = new Map<unknown, { pixels: number; factor: number }>();
let draws = 0;
let frameRequests = 0;

function watch(name: keyof GL, observe: (gl: GL, args: unknown[]) => void) {
  const original = WebGL2RenderingContext.prototype[name] as (...args: unknown[]) => unknown;
  Object.defineProperty(WebGL2RenderingContext.prototype, name, {
    value(this: GL, ...args: unknown[]) {
      observe(this, args);
      return original.apply(this, args);
    },
  });
}

const boundTexture = (gl: GL): unknown => gl.getParameter(gl.TEXTURE_BINDING_2D);
const boundRenderbuffer = (gl: GL): unknown => gl.getParameter(gl.RENDERBUFFER_BINDING);
const area = (width: unknown, height: unknown) => Number(width) * Number(height);

export function sourceSize(source: unknown) {
  if (source instanceof HTMLVideoElement) return { width: source.videoWidth, height: source.videoHeight };
  if (source instanceof HTMLImageElement) return { width: source.naturalWidth, height: source.naturalHeight };
  if (source instanceof VideoFrame) return { width: source.displayWidth, height: source.displayHeight };
  return source as ImageBitmap;
}

export function installProbe() {
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    frameRequests++;
    return requestFrame(callback);
  };
  for (const name of DRAW_CALLS) {
    watch(name, (gl) => {
      draws++;
      contexts.add(gl);
    });
  }
  watch('texImage2D', (gl, args) => {
    if (args[0] !== gl.TEXTURE_2D || args[1] !== 0) return;
    const { width, height } = args.length === 6 ? sourceSize(args[5]) : { width: args[3], height: args[4] };
    storage.set(boundTexture(gl), { pixels: area(width, height), factor: 1 });
  });
  watch('texStorage2D', (gl, [target, levels, , width, height]) => {
    if (target !== gl.TEXTURE_2D) return;
    storage.set(boundTexture(gl), { pixels: area(width, height), factor: levels === 1 ? 1 : WITH_MIPMAPS });
  });
  watch('generateMipmap', (gl, [target]) => {
    const held = target === gl.TEXTURE_2D && storage.get(boundTexture(gl));
    if (held) held.factor = WITH_MIPMAPS;
  });
  watch('renderbufferStorage', (gl, [, , width, height]) => {
    storage.set(boundRenderbuffer(gl), { pixels: area(width, height), factor: 1 });
  });
  watch('renderbufferStorageMultisample', (gl, [, samples, , width, height]) => {
    storage.set(boundRenderbuffer(gl), { pixels: area(width, height), factor: Number(samples) || 1 });
  });
  watch('deleteTexture', (_gl, [texture]) => storage.delete(texture));
  watch('deleteRenderbuffer', (_gl, [renderbuffer]) => storage.delete(renderbuffer));
}

export const drawCount = () => draws;

export const frameRequestCount = () => frameRequests;

export const pixelsHeld = () => [...storage.values()].reduce((sum, { pixels, factor }) => sum + pixels * factor, 0);

/** Resolves when every context has finished what it was asked to draw. */
export async function gpuIdle() {
  for (const gl of contexts) {
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) continue;
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await new Promise((done) => setTimeout(done));
    gl.deleteSync(fence);
  }
}
