import { mat4, vec3 } from 'gl-matrix';
import type { Gpu } from '../../gl/gpu.js';
import { CLAMP_TO_EDGE, MIRRORED_REPEAT } from '../../models/material.js';
import type { FoundHit } from '../../picking/hits.js';
import { clamp } from '../../props/check.js';
import type { Point, Vector } from '../../props/schema.js';
import { takesPointer } from '../placement.js';
import type { Material } from '../solids/material.js';
import type { Solid } from '../solids/solid.js';
import { View } from '../view.js';
import type { Cast, Programs, Take } from './cast.js';
import type { Purpose } from './surface-shader.js';

/** The same vertex shader that draws a surface says what is at a pixel, so displacement is allowed for. */
const PROBE: Purpose = {
  needsNormals: true,
  varyings: /* glsl */ `VARYING vec2 surfaceUv; flat VARYING int instance;`,
  vertex: /* glsl */ `surfaceUv = WORN_UV; instance = gl_InstanceID;`,
  fragment: /* glsl */ `
    uniform int first;
    layout(location = 0) out uvec4 pointAndNumber;
    layout(location = 1) out uvec4 uvAndNormal;
    void main() {
      vec3 normal = drawnSide(frontNormal());
      baseColor();
      leaveHoles();
      pointAndNumber = uvec4(floatBitsToUint(scenePoint), first + instance + 1);
      uvAndNormal = uvec4(floatBitsToUint(surfaceUv), packSnorm2x16(normal.xy), floatBitsToUint(normal.z));
    }
  `,
};

const PIXEL_BYTES = 16;
const POLL_MS = 2;

const programsOf = new WeakMap<Cast, Programs>();
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** One pixel of depth, and two of integers, which every WebGL2 context can draw into. */
function makePixel({ gl }: Gpu) {
  const framebuffer = gl.createFramebuffer();
  const attachments = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1];
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const buffers = [...attachments, gl.DEPTH_ATTACHMENT].map((attachment) => {
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorage(
      gl.RENDERBUFFER,
      attachment === gl.DEPTH_ATTACHMENT ? gl.DEPTH_COMPONENT24 : gl.RGBA32UI,
      1,
      1,
    );
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    return buffer;
  });
  gl.drawBuffers(attachments);
  const dispose = () => [gl.deleteFramebuffer(framebuffer), buffers.forEach((buffer) => gl.deleteRenderbuffer(buffer))];
  return { framebuffer, lingers: true, dispose };
}

/** Draws the one pixel at `point` into the bound framebuffer, and returns the solids by their numbers. */
function drawPixel(cast: Cast, programs: Programs, [u, v]: Point): Solid[] {
  const { gl } = cast.host.gpu;
  const { space, owner } = cast.script;
  const { pixelWidth: width, pixelHeight: height } = owner.box;
  const view = space.aim(new View(), width, height);
  const [x, y] = [2 * u - 1, 1 - 2 * v];
  const take: Take = {
    programs,
    view,
    filled: true,
    includes: ({ node, rect }) => x >= rect[0] && x <= rect[2] && y >= rect[1] && y <= rect[3] && takesPointer(node),
    before: ({ first }) => cast.binder.set('first', 'int', first),
  };
  cast.arrange(take);
  // The viewport keeps its size, so that points and lines do too. The picture slides to put the point on its pixel.
  const [column, row] = [Math.floor(u * width), Math.floor((1 - v) * height)];
  const slide = [(2 * column + 1) / width - 1 - x, (2 * row + 1) / height - 1 - y, 0];
  mat4.multiply(view.matrix, mat4.fromTranslation([], slide), view.matrix);
  gl.viewport(-column, -row, width, height);
  for (const index of [0, 1]) gl.clearBufferuiv(gl.COLOR, index, [0, 0, 0, 0]);
  gl.clearBufferfv(gl.DEPTH, 0, [1]);
  gl.disable(gl.BLEND);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  cast.draw(take);
  gl.depthFunc(gl.LESS);
  gl.disable(gl.DEPTH_TEST);
  const { items, length } = cast.order.calls;
  return items.slice(0, length).flatMap(({ solids }) => solids.items.slice(0, solids.length));
}

/** Reads both pixels of the bound framebuffer once the GPU has got there, so that nothing waits for it. */
async function readPixel({ gl }: Gpu): Promise<ArrayBuffer> {
  const words = new Uint32Array((2 * PIXEL_BYTES) / 4);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, words.byteLength, gl.STREAM_READ);
  for (const index of [0, 1]) {
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + index);
    gl.readPixels(0, 0, 1, 1, gl.RGBA_INTEGER, gl.UNSIGNED_INT, index * PIXEL_BYTES);
  }
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await pause();
  if (gl.isContextLost() || !gl.isBuffer(buffer)) return words.buffer;
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, words);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.deleteSync(fence);
  gl.deleteBuffer(buffer);
  return words.buffer;
}

function wrapped(share: number, wrap?: number): number {
  if (wrap === CLAMP_TO_EDGE) return clamp(share, 0, 1);
  return wrap === MIRRORED_REPEAT ? Math.abs(share - 2 * Math.round(share / 2)) : share - Math.floor(share);
}

/** The point of its picture that a surface shows at its own coordinates `u` and `v`. */
function pointInPicture({ repeat, layout }: Material, u: number, v: number): Point {
  if (!repeat) return [u, v];
  const m = layout?.transform ?? [repeat[0], 0, 0, repeat[1], 0, 0];
  return [wrapped(m[0]! * u + m[2]! * v + m[4]!, layout?.wrapS), wrapped(m[1]! * u + m[3]! * v + m[5]!, layout?.wrapT)];
}

/** What is drawn at `point` of the picture. `current` gives the cast on the screen, which may change meanwhile. */
export async function probe(current: () => Cast | undefined, point: Point): Promise<FoundHit | undefined> {
  let cast: Cast | undefined;
  let programs: Programs;
  for (; ; await pause()) {
    cast = current();
    if (!cast || cast.host.gpu !== cast.script.owner.stage.screen.gpu) return undefined;
    programsOf.set(cast, (programs = programsOf.get(cast) ?? cast.programsFor(PROBE)));
    if (cast.areLinked(programs)) break;
  }
  const { gpu, hold } = cast.host;
  gpu.gl.bindFramebuffer(gpu.gl.FRAMEBUFFER, hold(PROBE, () => makePixel(gpu)).framebuffer);
  const solids = drawPixel(cast, programs, point);

  const bytes = await readPixel(gpu);
  const solid = solids[new Uint32Array(bytes)[3]! - 1];
  if (!solid) return undefined;
  const [x = 0, y = 0, z = 0, , u = 0, v = 0, , normalZ] = new Float32Array(bytes);
  const [normalX = 0, normalY = 0] = new Int16Array(bytes, 24);
  const normal = vec3.normalize([], [normalX / 0x7fff, normalY / 0x7fff, normalZ || 0]) as unknown as Vector;
  const { node, name, material } = solid;
  const uv = pointInPicture(material, u, v);
  return { uv, point: [x, y, z], normal, name: name || ((node.props.name as string | undefined) ?? ''), node };
}
