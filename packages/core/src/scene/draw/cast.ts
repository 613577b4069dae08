import type { LayerHost, LinkFailureHandler } from '../../gl/layer.js';
import { holdProgram, type Program } from '../../gl/program.js';
import { Problem } from '../../errors.js';
import { isPass } from '../../plan/step.js';
import type { Geometry } from '../geometry/geometry.js';
import type { Batch, Script } from '../script.js';
import { INSTANCE_FLOATS } from '../solids/material.js';
import { clarityOf, CUT_OUT, OPAQUE, TRANSLUCENT } from '../solids/wardrobe.js';
import type { View } from '../view.js';
import { Binder, isAwaited } from './binder.js';
import { GeometryBuffers } from './buffers.js';
import { orderCalls, type Call, type SolidTest } from './order.js';
import { surfaceShader, type Purpose } from './surface-shader.js';

export type Programs = ReadonlyMap<Batch, Program>;

export interface Take {
  readonly programs: Programs;
  readonly view: View;
  /** Sets what is the same for all that one program draws. */
  bind?(binder: Binder): void;
  /** Runs before each call. */
  before?(call: Call): void;
  /** For shadows: every face counts, whichever way it is turned. */
  readonly allFaces?: boolean;
  /** For picking: a wireframe counts as whole. */
  readonly filled?: boolean;
}

function clarityOfBatch({ geometry, material: { alphaMode }, maps: { baseMap } }: Batch): number {
  const own = alphaMode === 'BLEND' ? TRANSLUCENT : !alphaMode && baseMap ? clarityOf(baseMap.input) : OPAQUE;
  // Points are round.
  return geometry.mode ? own : Math.max(own, CUT_OUT);
}

/** The solids of one script on one context, which can be drawn from any view and for any purpose. */
export class Cast {
  readonly script: Script;
  readonly host: LayerHost;
  readonly binder: Binder;
  readonly #clarities = new Map<Batch, number>();
  readonly #buffers = new Map<Geometry, GeometryBuffers>();
  readonly #instanceBuffer: WebGLBuffer;
  readonly #instances: Float32Array;
  readonly #failed = new Set<Program>();

  constructor(script: Script, host: LayerHost) {
    const { gpu, hold } = (this.host = host);
    this.script = script;
    this.binder = new Binder(host);
    this.#instances = new Float32Array(
      INSTANCE_FLOATS * script.batches.reduce((sum, { solids }) => sum + solids.length, 0),
    );
    this.#instanceBuffer = hold('instances', () => {
      const buffer = gpu.gl.createBuffer();
      return { buffer, dispose: () => gpu.gl.deleteBuffer(buffer) };
    }).buffer;

    for (const batch of script.batches) {
      this.#clarities.set(batch, clarityOfBatch(batch));
      for (let level: Geometry | undefined = batch.geometry; level; level = level.coarser) {
        const geometry = level;
        this.#buffers.set(
          geometry,
          hold(geometry, () => new GeometryBuffers(gpu, geometry)),
        );
      }
    }
    const maps = [
      ...script.batches.flatMap(({ maps }) => Object.values(maps)),
      ...script.fixtures.flatMap(({ maps = [] }) => maps),
    ];
    for (const { input } of maps) if (!isPass(input)) this.binder.holdTexture(input);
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
    let isReady = true;
    for (const [{ material, solids }, program] of programs) {
      if (program.isLinked() || this.#failed.has(program)) continue;
      const step = material.displacement?.step;
      isReady = false;
      if (!program.log) continue;
      if (step && onFailure) return (onFailure({ vertex: '', fragment: '', steps: [step] }, program.log), false);
      this.#failed.add(program);
      if (!step) solids[0]?.node.report(new Problem('shader-failed', program.log));
    }
    return isReady;
  }

  /** Orders what `view` sees and sends its instances to the GPU. The calls hold until this runs again. */
  arrange(view: View, includes?: SolidTest): Call[] {
    const { gl } = this.host.gpu;
    const calls = orderCalls(this.#clarities, view, includes).filter(({ batch }) => !isAwaited(batch.maps.baseMap));
    let count = 0;
    for (const call of calls) {
      call.first = count;
      for (const { data } of call.solids) this.#instances.set(data, INSTANCE_FLOATS * count++);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#instanceBuffer);
    if (count) gl.bufferData(gl.ARRAY_BUFFER, this.#instances, gl.STREAM_DRAW, 0, INSTANCE_FLOATS * count);
    return calls;
  }

  draw(calls: readonly Call[], { programs, view, bind, before, allFaces, filled }: Take): void {
    const { gl } = this.host.gpu;
    const { binder } = this;
    let [program, batch, firstFreeUnit] = [undefined as Program | undefined, undefined as Batch | undefined, 0];
    for (const call of calls) {
      const { geometry, mirrored, clarity, solids, first } = call;
      const { side, wireframe } = call.batch.material;
      const wanted = programs.get(call.batch) as Program;
      if (this.#failed.has(wanted)) continue;
      if (wanted !== program) {
        binder.use((program = wanted));
        binder.set('matrix', 'mat4', view.matrix);
        binder.set('eye', 'vec4', view.eye);
        bind?.(binder);
        firstFreeUnit = binder.unit;
      }
      if (call.batch !== batch) {
        binder.unit = firstFreeUnit;
        this.#bindBatch((batch = call.batch));
      }
      binder.set('winding', 'float', mirrored ? -1 : 1);
      gl.frontFace(mirrored ? gl.CW : gl.CCW);
      before?.(call);

      const draw = (hidden?: GLenum) => {
        gl[hidden ? 'enable' : 'disable'](gl.CULL_FACE);
        if (hidden) gl.cullFace(hidden);
        this.#buffers.get(geometry)?.draw(this.#instanceBuffer, first, solids.length, wireframe && !filled);
      };
      if (allFaces || wireframe || geometry.mode < gl.TRIANGLES || (side === 'both' && clarity === OPAQUE)) draw();
      else {
        // The far wall of a glass goes under the near one.
        if (side !== 'front') draw(gl.FRONT);
        if (side !== 'back') draw(gl.BACK);
      }
    }
    gl.bindVertexArray(null);
    gl.disable(gl.CULL_FACE);
    gl.cullFace(gl.BACK);
    gl.frontFace(gl.CCW);
  }

  #bindBatch({ maps, material, geometry: { bounds } }: Batch): void {
    const { binder } = this;
    const isFlat = bounds.min.some((least, axis) => least === bounds.max[axis]);
    for (const name in maps) binder.map(name, maps[name]!, isFlat);
    for (const [name, value] of Object.entries(material.extras ?? {})) {
      binder.set(name, typeof value === 'number' ? 'float' : `vec${value.length}`, value);
    }
    material.displacement?.bind(binder);
  }
}
