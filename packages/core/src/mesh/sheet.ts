import { Effect, type EffectBasics, type EffectCode, type EffectContext } from '../effects/effect.js';
import { apply } from '../plan/fuse.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture } from '../plan/step.js';
import type { Schema, Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { gridDrawer } from './grid.js';
import { SHEET_VARYINGS, sheetFragment, sheetVertex, type SheetShape } from './sheet-glsl.js';
import { SHEET_PROPS, SheetView, type SheetSchema } from './sheet-view.js';

export interface SheetSpec<S extends Schema, State> extends Omit<EffectBasics<S, State>, 'neutral' | 'setup'> {
  /** The GLSL body of a function that takes a point of the flat sheet, `position` at `uv`, and returns where it goes. */
  displace: string;
  uniforms?: EffectCode<S, State>['uniforms'];
  /** Whether nothing is displaced just now. */
  isFlat?(props: Values<S>, context: EffectContext<S, State>): boolean;
  setup?(context: EffectContext<S, unknown>, view: SheetView): ReturnType<NonNullable<EffectBasics<S, State>['setup']>>;
}

function planSheet<S extends Schema, State>(
  spec: SheetSpec<S, State>,
  effect: Effect<S, State>,
  view: SheetView,
  shape: SheetShape,
  inputs: PlanInputs,
): Picture {
  const { node } = effect;
  const camera = view.findCamera();
  const uniforms: EffectCode<S, State>['uniforms'] = {
    ...spec.uniforms,
    matrix: { type: 'mat4', value: () => view.update().matrix },
    eye: { type: 'vec3', value: () => view.eye },
    sheetSize: { type: 'vec2', value: () => view.size },
    isFlat: { type: 'bool', value: (props, context) => !!spec.isFlat?.(props, context) },
  };
  const step = effect.step('sample', sheetFragment(shape), { uniforms, helpers: SHEET_VARYINGS, cost: 2 }, inputs);
  const white: Picture = [{ kind: 'texture', owner: node, body: 'return vec4(1);', spansBox: true }];
  const mesh = {
    vertex: sheetVertex(spec.displace, shape),
    drawer: gridDrawer(view, () => view.nearestCell()),
  };
  return apply(
    { ...step, ...mesh, watches: camera && [camera] },
    node.props.children === undefined ? white : inputs.input,
  );
}

/** A grid that wears its children's picture, and that a vertex shader displaces. */
export function sheetDefinition<S extends Schema, State>(spec: SheetSpec<S, State>): Definition<S & SheetSchema> {
  const { name, setup } = spec;
  return {
    name,
    role: 'mesh',
    props: { ...(spec.props as S), ...SHEET_PROPS },
    create(node) {
      const view = new SheetView(node as PictureNode<SheetSchema>);
      const effect = new Effect(node as PictureNode<S>, {
        ...spec,
        setup: setup && ((context) => setup(context, view)),
      });
      let lit = false;
      const behaviour = effect.behaviour(
        (): SheetShape => {
          const { lighting, wireframe } = node.values as Values<SheetSchema>;
          // Once lit it stays so, and a slider that crosses 0 links nothing.
          return { covers: view.covers, lit: (lit ||= lighting > 0), wireframe };
        },
        () => [spec.displace],
        (shape, inputs) => planSheet(spec, effect, view, shape, inputs),
      );
      return Object.assign(behaviour, { childBox: () => view.surface });
    },
  };
}
