import { Problem } from '../errors.js';
import type { Drawer } from '../gl/drawer.js';
import { apply } from '../plan/fuse.js';
import type { Picture, Step, StepOwner } from '../plan/step.js';
import { groupsAround } from './placement.js';
import { SHAPE_HELPERS, SHAPE_VERTEX, shapeFragment } from './shape-glsl.js';
import type { Shape } from './shape.js';
import { ShapeTable, TABLE_WIDTH } from './table.js';

/** The last texture unit that every device has. A child picture takes the first ones. */
const TABLE_UNIT = 15;

/** Shapes that one call draws. A batch grows by a new link, since a filter may still be reading the shorter one. */
class Batch {
  readonly #below?: Batch;
  readonly #own: readonly Shape[];
  #watched?: StepOwner[];

  constructor(own: readonly Shape[], below?: Batch) {
    this.#own = own;
    this.#below = below;
  }

  get shapes(): Shape[] {
    const links = [this.#own];
    for (let link = this.#below; link; link = link.#below) links.push(link.#own);
    return links.reverse().flat();
  }

  /** The nodes whose changes show in it. */
  get watched(): StepOwner[] {
    return (this.#watched ??= [...new Set(this.shapes.flatMap(({ node }) => [node, ...groupsAround(node)]))]);
  }
}

function drawerOf(batch: Batch): Drawer {
  return ({ gl, maxSize }, hold) => {
    const { shapes, watched } = batch;
    const { node } = shapes[0] as Shape;
    const held = hold(batch, () => {
      const texture = gl.createTexture();
      return { texture, table: new ShapeTable(), rows: 0, holds: '', dispose: () => gl.deleteTexture(texture) };
    });
    const { table } = held;

    function upload(): void {
      const { values, count } = table.texels;
      const rows = Math.ceil(count / TABLE_WIDTH);
      if (rows > maxSize) node.report(new Problem('limit-exceeded', 'its shapes have more corners than the GPU holds'));
      if (rows > held.rows) {
        held.rows = Math.min(values.length / 4 / TABLE_WIDTH, maxSize);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TABLE_WIDTH, held.rows, 0, gl.RGBA, gl.FLOAT, null);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      }
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, TABLE_WIDTH, Math.min(rows, maxSize), gl.RGBA, gl.FLOAT, values);
    }

    return ({ width, height }) => {
      gl.activeTexture(gl.TEXTURE0 + TABLE_UNIT);
      gl.bindSampler(TABLE_UNIT, null);
      gl.bindTexture(gl.TEXTURE_2D, held.texture);
      const wanted = `${watched.reduce((latest, { stamp }) => Math.max(latest, stamp), 0)} ${width} ${height}`;
      if (wanted !== held.holds) {
        held.holds = wanted;
        table.write(shapes, width, height);
        upload();
      }
      gl.drawArrays(gl.TRIANGLES, 0, 6 * table.quadCount);
      gl.activeTexture(gl.TEXTURE0);
    };
  };
}

const batches = /* @__PURE__ */ new WeakMap<Step, Batch>();
const UNIFORMS = { table: { type: 'sampler2D', value: () => TABLE_UNIT } };
const PLAIN_BODY = /* @__PURE__ */ shapeFragment('vec4(0)');

function stepOf(batch: Batch, owner: StepOwner): Step {
  const step: Step = {
    kind: 'generate',
    owner,
    get watches() {
      return batch.watched;
    },
    overlaps: true,
    uniforms: UNIFORMS,
    vertex: SHAPE_VERTEX,
    helpers: SHAPE_HELPERS,
    body: PLAIN_BODY,
    drawer: drawerOf(batch),
  };
  batches.set(step, batch);
  return step;
}

/** The picture of one shape that wears `input`. */
export function planShape(shape: Shape, input: Picture): Picture {
  const step = stepOf(new Batch([shape]), shape.node);
  return input.length ? apply({ ...step, kind: 'sample', body: shapeFragment('source(wornUv)') }, input) : [step];
}

/** Stacks `own` on `below`, with one draw call for the plain shapes on both sides of the seam. */
export function stackShapes(below: Picture, own: Picture): Picture {
  const last = below.at(-1) as Step;
  const lower = batches.get(last);
  const upper = batches.get(own[0] as Step);
  if (!lower || !upper) return [...below, ...own];
  return [...below.slice(0, -1), stepOf(new Batch(upper.shapes, lower), last.owner), ...own.slice(1)];
}
