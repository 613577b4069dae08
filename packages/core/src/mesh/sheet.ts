import { Effect, type EffectBasics, type EffectCode, type EffectContext, type Shaped } from '../effects/effect.js';
import { onDemand } from '../on-demand.js';
import { apply } from '../plan/fuse.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture } from '../plan/step.js';
import { clamp } from '../props/check.js';
import type { Point, Schema, Values } from '../props/schema.js';
import type { Behaviour, Definition, Lifecycle } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { gridDrawer } from './grid.js';
import { sceneOf } from './scene-of.js';
import { LIGHT, SHEET_VARYINGS, sheetVertex } from './sheet-glsl.js';
import { COVERING_VIEW, SHEET_PROPS, sheetSize, type SheetSchema, type SheetView } from './sheet-view.js';

export interface SheetCode<S extends Schema, State> extends Pick<EffectCode<S, State>, 'uniforms'> {
  /** The GLSL body of a function that takes a point of the flat sheet, `position` at `uv`, and says where it goes. */
  displace: string;
}

export interface SheetSpec<S extends Schema, State, Shape>
  extends Omit<EffectBasics<S, State>, 'neutral' | 'setup'>, Pick<Shaped<S, State, Shape, never>, 'shape'> {
  code(shape: Shape): SheetCode<S, State>;
  /** Whether nothing is displaced just now. */
  isFlat(props: Values<S>, context: EffectContext<S, State>): boolean;
  /** `pointUnder` gives the point of the sheet at rest that is seen at a point of the canvas, if any is. */
  setup(context: EffectContext<S, unknown>, pointUnder: (point: Point) => Point | undefined): State & Lifecycle;
}

interface SheetShape<Shape> {
  readonly own: Shape;
  readonly view: SheetView;
  /** The GLSL that changes `color` once it has been read. */
  readonly shade: string;
}

/** Matrices, outlines and wires, none of which a sheet that covers its canvas needs. */
const posing = onDemand(() => import('./posed-view.js'));

function sheetBehaviour<S extends Schema, State, Shape>(
  spec: SheetSpec<S, State, Shape>,
  node: PictureNode<SheetSchema>,
): Behaviour {
  const { values, stage } = node;
  let view = COVERING_VIEW;
  let posed: SheetView | undefined;
  let lit = false;
  const effect = new Effect(node as PictureNode as PictureNode<S>, {
    ...spec,
    setup: (context) => spec.setup(context, (point) => view.pointUnder(point)),
  });

  function shape(props: Values<S>): SheetShape<Shape> {
    const { size, position, rotation, scale, lighting, wireframe } = values;
    const isPosed = size ?? position ?? rotation ?? scale ?? sceneOf(node);
    view = (isPosed && (posed ??= stage.need(posing)?.posedView(node))) || COVERING_VIEW;
    // Once lit it stays so, and a slider that crosses 0 links nothing.
    lit ||= lighting > 0;
    const shade = (lit ? LIGHT : '') + ((wireframe && stage.need(posing)?.WIRES) || '');
    return { own: spec.shape?.(props, effect) as Shape, view, shade };
  }

  function plan({ own, view, shade }: SheetShape<Shape>, inputs: PlanInputs): Picture {
    const code = spec.code(own);
    const uniforms: EffectCode<S, State>['uniforms'] = {
      ...code.uniforms,
      ...view.uniforms,
      sheetSize: { type: 'vec2', value: () => sheetSize(node) },
      isFlat: { type: 'bool', value: spec.isFlat },
    };
    const helpers = SHEET_VARYINGS + (view.helpers ?? '');
    const step = effect.step('sample', `${view.read}${shade}return color;`, { uniforms, helpers, cost: 2 }, inputs);
    const drawer = gridDrawer(effect, () => {
      const { segments } = values;
      const [column, row] = view.pointUnderEye().map((share) => clamp((share * segments) | 0, 0, segments - 1));
      return [segments, column as number, row as number];
    });
    const white: Picture = [{ kind: 'texture', owner: node, body: 'return vec4(1);' }];
    const input = node.props.children === undefined ? white : inputs.input;
    return apply({ ...step, drawer, vertex: sheetVertex(code.displace, view), watches: view.findWatched?.() }, input);
  }

  const behaviour = effect.behaviour(shape, ({ own }) => [spec.code(own).displace], plan);
  behaviour.childBox = () => view.surface?.() ?? node.box;
  return behaviour;
}

/** A grid that wears its children's picture, and that a vertex shader displaces. */
export function sheetDefinition<const S extends Schema, State, Shape>(
  spec: SheetSpec<S, State, Shape>,
): Definition<S & SheetSchema> {
  const props = { ...(spec.props as S), ...SHEET_PROPS };
  return { name: spec.name, role: 'mesh', props, create: (node) => sheetBehaviour(spec, node) };
}
