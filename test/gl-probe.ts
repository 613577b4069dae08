import { onTestFinished } from 'vitest';

const OBJECT_KINDS = [
  'Texture',
  'Framebuffer',
  'Renderbuffer',
  'Buffer',
  'Program',
  'Shader',
  'Sampler',
  'VertexArray',
];

/** Calls `after` once each real call has been made, until the test ends. Nothing is replaced or faked. */
export function spyOn(owner: object, name: string, after: (result: any, args: any[], self: any) => void): void {
  const real = owner[name];
  owner[name] = function (...args: unknown[]) {
    const result = real.apply(this, args);
    after(result, args, this);
    return result;
  };
  onTestFinished(() => void (owner[name] = real));
}

/** Counts the real GL calls made from now until the test ends. */
export function probeGl() {
  const gl = WebGL2RenderingContext.prototype;
  const zero = { draws: 0, links: 0, uploads: 0, allocations: 0 };
  const live = new Map<object, WebGL2RenderingContext>();
  const probe = {
    ...zero,
    /** Sets the counts back to 0. */
    reset: () => void Object.assign(probe, zero),
    /** The GL objects made since the probe began that have been neither deleted nor lost. */
    get liveObjects() {
      return live.size;
    },
  };

  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    spyOn(gl, name, () => probe.draws++);
  }
  for (const name of ['texImage2D', 'texSubImage2D', 'texImage3D', 'texSubImage3D']) {
    spyOn(gl, name, (_, args) => args.at(-1) !== null && probe.uploads++);
  }
  spyOn(gl, 'linkProgram', () => probe.links++);

  const watched = new WeakSet();
  for (const kind of OBJECT_KINDS) {
    spyOn(gl, `create${kind}`, (object, _, context) => {
      probe.allocations++;
      if (object && !context.isContextLost()) live.set(object, context);
      if (watched.has(context)) return;
      watched.add(context);
      context.canvas.addEventListener('webglcontextlost', () => {
        for (const [lost, owner] of live) if (owner === context) live.delete(lost);
      });
    });
    spyOn(gl, `delete${kind}`, (_, [object]) => live.delete(object));
  }
  return probe;
}
