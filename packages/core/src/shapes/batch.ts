import { Problem } from '../errors.js';
import type { Drawer } from '../gl/drawer.js';
import { apply } from '../plan/apply.js';
import type { Picture, Step, StepOwner } from '../plan/step.js';
import { groupsAround } from './placement.js';
import { SHAPE_HELPERS, SHAPE_VERTEX, shapeFragment, type Needs } from './shape-glsl.js';
import type { Shape } from './shape.js';
import { ShapeTable, TABLE_WIDTH } from './table.js';

/** The last texture unit that every device has. A child picture takes the first ones. */
const TABLE_UNIT = 15;

/** Shapes that one call draws. A batch grows by a new link, since a filter may still be reading the shorter one. */
class Batch implements Needs {
  readonly polygons: boolean;
  readonly blends: boolean;
  readonly #below?: Batch;
  readonly #own: readonly Shape[];
  #watched?: StepOwner[];

  constructor(own: readonly Shape[], below?: Batch) {
    this.#own = own;
    this.#below = below;
    this.polygons = !!below?.polygons || own.some(({ isPolygon }) => isPolygon);
    this.blends = !!below?.blends || own.some(({ node }) => node.values.colors);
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

const latestStamp = (latest: number, { stamp }: StepOwner) => Math.max(latest, stamp);

function drawerOf(batch: Batch): Drawer {
  return ({ gl, maxSize }, hold) => {
    const { shapes, watched } = batch;
    const { node } = shapes[0] as Shape;
    const held = hold(batch, () => {
      const texture = gl.createTexture();
      return { texture, table: new ShapeTable(), rows: 0, stamp: 0, dispose: () => gl.deleteTexture(texture) };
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
      const stamp = watched.reduce(latestStamp, 0);
      if (stamp !== held.stamp || width !== table.width || height !== table.height) {
        held.stamp = stamp;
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
    body: shapeFragment('vec4(0)', batch),
    drawer: drawerOf(batch),
  };
  batches.set(step, batch);
  return step;
}

/** The picture of one shape that wears `input`. */
export function planShape(shape: Shape, input: Picture): Picture {
  const batch = new Batch([shape]);
  const step = stepOf(batch, shape.node);
  return input.length
    ? apply({ ...step, kind: 'sample', body: shapeFragment('source(wornUv)', batch) }, input)
    : [step];
}

/** Stacks `own` on `below`, with one draw call for the plain shapes on both sides of the seam. */
export function stackShapes(below: Picture, own: Picture): Picture {
  const last = below.at(-1) as Step;
  const lower = batches.get(last);
  const upper = batches.get(own[0] as Step);
  if (!lower || !upper) return [...below, ...own];
  return [...below.slice(0, -1), stepOf(new Batch(upper.shapes, lower), last.owner), ...own.slice(1)];
}
