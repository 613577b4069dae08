import { Effect, type EffectBasics, type EffectContext, type FromProps, type Shaped } from '../effects/effect.js';
import { onDemand } from '../on-demand.js';
import { sampling } from '../plan/fuse.js';
import { pair, type Step, type UniformValue } from '../plan/step.js';
import type { Point, Props, Schema } from '../props/schema.js';
import type { Behaviour, Definition, Lifecycle } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { gridDrawer } from './grid.js';
import { sceneOf } from './scene-of.js';
import { LIGHT, SHEET_VARYINGS, sheetVertex, surfaceGlsl } from './sheet-glsl.js';
import {
  COVERING_VIEW,
  defaultWidth,
  FURTHER_PROPS,
  SHEET_PROPS,
  VIEW_HEIGHT,
  type SheetSchema,
  type SheetView,
} from './sheet-view.js';

export interface SheetCode<S extends Schema, State> {
  /**
   * The GLSL body of a function that takes a point of the flat sheet, `position` at `uv`, and returns where it goes.
   * The sheet lies in the plane z = 0, and `sheetSize` is its width and height.
   */
  displace?: string;
  /** Further functions and constants. */
  helpers?: string;
  /** Uniforms besides the props. */
  uniforms?: Readonly<Record<string, { type: string; value: FromProps<S, State, UniformValue> }>>;
}

export interface SheetSpec<S extends Schema, State, Shape>
  extends
    Omit<EffectBasics<S, State>, 'neutral' | 'setup' | 'conceals' | 'standIn'>,
    SheetCode<S, State>,
    Shaped<S, State, Shape, SheetCode<S, State>> {
  /** Promises that only z changes. Alone, it is then drawn with no depth buffer, and by default covers the canvas. */
  heightField?: boolean;
  /** How far a point may move, in mesh units. The default camera and the shadows leave room for that. */
  reach?: FromProps<S, State, number>;
  /** Whether nothing is displaced just now, so that a sheet that covers the canvas shows its picture exactly. */
  isFlat?: FromProps<S, State, boolean>;
  /** `pointUnder` gives the point of the sheet at rest that is seen at a point of the canvas, if any is. */
  setup?(context: EffectContext<S, unknown>, pointUnder: (point: Point) => Point | undefined): State & Lifecycle;
}

/** One use of a sheet, for the code that loads on demand. */
export interface Sheet {
  readonly node: PictureNode<SheetSchema>;
  readonly spec: SheetSpec<Schema, unknown, unknown>;
  readonly effect: EffectContext;
  /** The step that draws it for one of its own shapes, as seen by `view`. */
  stepOf(own: unknown, view: SheetView): Step;
}

/** The props that ask for more than a sheet that covers its canvas has: matrices, materials or picking. */
const isFurtherProp = (name: string) => name in FURTHER_PROPS || /^on[CP]/.test(name);
const furtherViews = onDemand(() => import('./view-choice.js'));

function sheetBehaviour(spec: Sheet['spec'], node: PictureNode<SheetSchema>): Behaviour {
  const { values, stage } = node;
  let last = { own: undefined as unknown, view: COVERING_VIEW, lit: false };
  let chooseView: ((own: unknown) => SheetView) | undefined;
  let plainProps: Props | undefined;
  const codeOf = (own: unknown) => ({ ...spec, ...spec.code?.(own) });
  const effect = new Effect<Schema, unknown>(node as PictureNode, {
    ...spec,
    setup: (context) => spec.setup?.(context, (point) => last.view.pointUnder(point)) ?? {},
  });

  function shape() {
    const { props } = node;
    const own = spec.shape?.(values, effect);
    if (!chooseView && props !== plainProps) {
      if (spec.heightField && props.children !== undefined && !sceneOf(node) && !Object.keys(props).some(isFurtherProp))
        plainProps = props;
      else chooseView = stage.need(furtherViews)?.viewChooser({ node, spec, effect, stepOf });
    }
    const view = chooseView?.(own) ?? COVERING_VIEW;
    // Once lit it stays so, and a slider that crosses 0 links nothing.
    const lit = last.lit || values.lighting > 0;
    return own === last.own && view === last.view && lit === last.lit ? last : (last = { own, view, lit });
  }

  function stepOf(own: unknown, view: SheetView): Step {
    const code = codeOf(own);
    return {
      kind: 'sample',
      owner: node,
      edge: 'any',
      cost: 2,
      raw: !last.lit,
      vertex: sheetVertex(surfaceGlsl(code), view),
      helpers: SHEET_VARYINGS + (view.helpers ?? ''),
      body: `${view.read}${last.lit ? LIGHT : ''}return color;`,
      uniforms: {
        ...effect.uniforms({
          ...code.uniforms,
          isFlat: { type: 'bool', value: () => spec.isFlat?.(values, effect) as boolean },
        }),
        ...view.uniforms,
        sheetSize: { type: 'vec2', value: () => values.size ?? pair(defaultWidth(node.box), VIEW_HEIGHT) },
      },
      drawer: gridDrawer(effect, values, view.pointUnderEye),
    };
  }

  return effect.behaviour(
    shape,
    ({ own }) => [surfaceGlsl(codeOf(own))],
    ({ own, view }, inputs) => {
      const step = stepOf(own, view);
      return view.plan?.(step, inputs) ?? (inputs.input.length ? [sampling(step, inputs.input)] : []);
    },
  );
}

/** A grid that wears its children's picture, and that a vertex shader displaces. */
export function sheetDefinition<const S extends Schema, State, Shape>(
  spec: SheetSpec<S, State, Shape>,
): Definition<S & SheetSchema> {
  const props = { ...SHEET_PROPS, ...(spec.props as S) };
  return { name: spec.name, role: 'mesh', props, create: (node) => sheetBehaviour(spec as Sheet['spec'], node) };
}
