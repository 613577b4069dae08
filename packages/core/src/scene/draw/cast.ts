import { Problem } from '../../errors.js';
import type { LayerHost, LinkFailureHandler } from '../../gl/layer.js';
import { NO_MEDIA } from '../../gl/media.js';
import { logOf } from '../../gl/link-log.js';
import { holdProgram, type Program } from '../../gl/program.js';
import { TRIANGLES } from '../../models/geometry.js';
import { isPass } from '../../plan/step.js';
import type { Geometry } from '../geometry/geometry.js';
import type { Batch, Script } from '../script.js';
import { clarityOf, CUT_OUT, OPAQUE, TRANSLUCENT } from '../solids/clarity.js';
import { INSTANCE_FLOATS } from '../solids/material.js';
import type { View } from '../view.js';
import { Binder } from './binder.js';
import { GeometryBuffers } from './buffers.js';
import { Order, type Call, type SolidTest } from './order.js';
import { surfaceShader, type Purpose } from './surface-shader.js';

/** WEBGL_provoking_vertex, which a browser offers where the first vertex is the quicker source of a flat varying. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  readonly LAST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(mode: GLenum): void;
}

export type Programs = ReadonlyMap<Batch, Program>;

export interface Take {
  readonly programs: Programs;
  readonly view: View;
  /** Which solids it draws. The default is all. */
  readonly includes?: SolidTest;
  /** Sets what is the same for all that one program draws. */
  bind?(binder: Binder): void;
  /** Runs before each call. */
  before?(call: Call): void;
  /** The clarity from which a solid in view has the solid and faint pixels of all drawn apart. */
  readonly partsFrom?: number;
  /** For shadows: every face counts, whichever way it is turned. */
  readonly allFaces?: boolean;
  /** For picking: a wireframe counts as whole. */
  readonly filled?: boolean;
}

function clarityOfBatch({ geometry, material: { alphaMode }, maps: { baseMap } }: Batch): number {
  // With no texture and no colours, its only alpha is that of each instance.
  const blends = alphaMode === 'BLEND' && (baseMap || geometry.colors);
  const own = blends ? TRANSLUCENT : !alphaMode && baseMap ? clarityOf(baseMap.input) : OPAQUE;
  // Points are round.
  return geometry.mode ? own : Math.max(own, CUT_OUT);
}

/** The solids of one script on one context, which can be drawn from any view and for any purpose. */
export class Cast {
  readonly script: Script;
  readonly host: LayerHost;
  readonly binder: Binder;
  /** The calls of the take that was last arranged. */
  readonly order: Order;
  readonly #clarities = new Map<Batch, number>();
  readonly #buffers = new Map<Geometry, GeometryBuffers>();
  readonly #instanceBuffer: WebGLBuffer;
  readonly #instances: Float32Array;
  readonly #failed = new Set<Program>();
  readonly #linked = new WeakSet<Programs>();
  readonly #provoking: ProvokingVertex | null;

  constructor(script: Script, host: LayerHost) {
    const { gpu, hold } = (this.host = host);
    this.script = script;
    this.binder = new Binder(host);
    this.#provoking = gpu.gl.getExtension('WEBGL_provoking_vertex');
    this.#instanceBuffer = hold('instances', () => {
      const buffer = gpu.gl.createBuffer();
      return { buffer, dispose: () => gpu.gl.deleteBuffer(buffer) };
    }).buffer;

    let instanceCount = 0;
    for (const batch of script.batches) {
      const clarity = clarityOfBatch(batch);
      this.#clarities.set(batch, clarity);
      instanceCount += batch.solids.length * (clarity === OPAQUE ? 1 : 2);
      for (let level: Geometry | undefined = batch.geometry; level; level = level.coarser) {
        const geometry = level;
        this.#buffers.set(
          geometry,
          hold(geometry, () => new GeometryBuffers(gpu, geometry)),
        );
      }
    }
    this.#instances = new Float32Array(INSTANCE_FLOATS * instanceCount);
    // A mesh whose picture is still on its way is left out.
    this.order = new Order([...this.#clarities].filter(([{ maps }]) => maps.baseMap?.input !== NO_MEDIA));
    const maps = [
      ...script.batches.flatMap(({ maps }) => Object.values(maps)),
      ...script.fixtures.flatMap(({ maps = [] }) => maps),
    ];
    for (const { input } of maps) if (!isPass(input)) this.binder.holdTexture(input);
  }

  /** Whether it draws for the page, and not for an export. */
  get isOnScreen(): boolean {
    return this.host === this.script.owner.stage.screen.renderer;
  }

  /** Starts to link the programs for a purpose. */
  programsFor(purpose: Purpose): Programs {
    const { gpu, hold } = this.host;
    const programs = new Map<Batch, Program>();
    for (const [batch, clarity] of this.#clarities) {
      programs.set(batch, holdProgram(gpu, hold, ...surfaceShader(batch, clarity, purpose)));
    }
    return programs;
  }

  /** Whether all have linked, or have failed in a way that only costs their own meshes. */
  areLinked(programs: Programs, onFailure?: LinkFailureHandler): boolean {
    if (this.#linked.has(programs)) return true;
    let isReady = true;
    for (const [{ material, solids }, program] of programs) {
      if (program.isLinked() || this.#failed.has(program)) continue;
      const step = material.displacement?.step;
      isReady = false;
      if (!program.hasFailed) continue;
      if (step && onFailure) return (onFailure({ vertex: '', fragment: '', steps: [step] }, program), false);
      this.#failed.add(program);
      if (!step) solids[0]?.node.report(new Problem('shader-failed', logOf(program)));
    }
    if (isReady) this.#linked.add(programs);
    return isReady;
  }

  /** Orders what a take sees, and sends those instances to the GPU. */
  arrange({ view, includes, partsFrom }: Take): void {
    const { gl } = this.host.gpu;
    const { calls } = this.order;
    this.order.arrange(view, includes, partsFrom);
    let count = 0;
    for (let at = 0; at < calls.length; at++) {
      const call = calls.items[at]!;
      const { items, length } = call.solids;
      call.first = count;
      for (let index = 0; index < length; index++) this.#instances.set(items[index]!.data, INSTANCE_FLOATS * count++);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#instanceBuffer);
    if (count) gl.bufferData(gl.ARRAY_BUFFER, this.#instances, gl.STREAM_DRAW, 0, INSTANCE_FLOATS * count);
  }

  /** Draws the calls that were last arranged, or some of them. */
  draw(take: Take, from = 0, to = this.order.calls.length): void {
    if (from === to) return;
    const { gl } = this.host.gpu;
    const { binder } = this;
    const provoking = this.#provoking;
    let program: Program | undefined;
    let batch: Batch | undefined;
    let firstFreeUnit = 0;
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    for (let at = from; at < to; at++) {
      const call = this.order.calls.items[at]!;
      const wanted = take.programs.get(call.kind.batch) as Program;
      if (this.#failed.has(wanted)) continue;
      if (wanted !== program) {
        binder.use((program = wanted));
        binder.set('matrix', 'mat4', take.view.matrix);
        binder.set('eye', 'vec4', take.view.eye);
        take.bind?.(binder);
        firstFreeUnit = binder.unit;
      }
      if (call.kind.batch !== batch) {
        binder.unit = firstFreeUnit;
        this.#bindBatch((batch = call.kind.batch));
      }
      take.before?.(call);
      this.#drawCall(call, take);
    }
    provoking?.provokingVertexWEBGL(provoking.LAST_VERTEX_CONVENTION_WEBGL);
    gl.bindVertexArray(null);
    gl.disable(gl.CULL_FACE);
    gl.cullFace(gl.BACK);
    gl.frontFace(gl.CCW);
  }

  #drawCall({ kind, first, solids }: Call, { allFaces, filled }: Take): void {
    const { gl } = this.host.gpu;
    const { geometry, mirrored, clarity } = kind;
    const { side, wireframe } = kind.batch.material;
    const buffers = this.#buffers.get(geometry) as GeometryBuffers;
    this.binder.set('winding', 'float', mirrored ? -1 : 1);
    gl.frontFace(mirrored ? gl.CW : gl.CCW);
    if (allFaces || wireframe || geometry.mode < TRIANGLES || (side === 'both' && clarity === OPAQUE)) {
      gl.disable(gl.CULL_FACE);
      return buffers.draw(this.#instanceBuffer, first, solids.length, wireframe && !filled);
    }
    gl.enable(gl.CULL_FACE);
    // The far wall of a glass goes under the near one.
    for (let isFront = +(side === 'front'); isFront <= +(side !== 'back'); isFront++) {
      gl.cullFace(isFront ? gl.BACK : gl.FRONT);
      buffers.draw(this.#instanceBuffer, first, solids.length, false);
    }
  }

  #bindBatch({ maps, material: { extras, displacement }, geometry }: Batch): void {
    const { binder } = this;
    const { min, max } = geometry.bounds;
    const isFlat = min[0] === max[0] || min[1] === max[1] || min[2] === max[2];
    for (const name in maps) binder.map(name, maps[name]!, isFlat);
    for (const name in extras) {
      const value = extras[name as keyof typeof extras];
      binder.set(name, typeof value === 'number' ? 'float' : 'vec4', value);
    }
    displacement?.bind(binder);
  }
}
