import { Problem } from '../errors.js';
import { pickable } from '../picking/pickable.js';
import type { CssValues, Schema, Values } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { planShape, stackShapes } from './batch.js';
import { groups, PLACEMENT_PROPS, type PlacementSchema } from './placement.js';
import { MAX_COLORS, Shape, SHAPE_PROPS, type Form, type ShapeSchema } from './shape.js';
import { cssTransform, publishLength, shapeStyles, type TwinStyles } from './twin.js';

export interface ShapeSpec<S extends Schema> extends Form<S> {
  name: string;
  /** The props that give it its form. None is a colour. */
  props: S;
  /** The styles that give its twin that form. */
  standIn(values: Values<S>): TwinStyles;
}

export function shapeDefinition<S extends Schema>(spec: ShapeSpec<S>): Definition<S & ShapeSchema> {
  return {
    name: spec.name,
    role: 'other',
    props: { ...spec.props, ...SHAPE_PROPS },
    standIn(values) {
      const common = values as CssValues<ShapeSchema>;
      const stops = common.colors && spec.colorStops(values as Values<S>, common.colors.length);
      return { ...spec.standIn(values as Values<S>), ...shapeStyles(common, stops) };
    },
    create(anyNode) {
      const node = anyNode as PictureNode<ShapeSchema>;
      const shape = new Shape(node, spec as Form<Schema>);
      let wasRefused = false;
      return {
        ...pickable(anyNode, (point) => shape.hit(point)),
        sync() {
          publishLength(node);
          const { colors } = node.values;
          shape.colorStops = colors && spec.colorStops(anyNode.values as Values<S>, colors.length / 4);
          const isRefused = !!colors && !shape.colorStops;
          if (isRefused && !wasRefused) {
            node.report(new Problem('limit-exceeded', `colors needs a shape of at most ${MAX_COLORS} corners`));
          }
          wasRefused = isRefused;
        },
        shape: () => !!node.values.colors,
        plan: ({ input }) => planShape(shape, input),
        compose: stackShapes,
        childBox: () => (node.children.length ? shape.surface() : node.box),
      };
    },
  };
}

export const groupShapeDefinition: Definition<PlacementSchema> = {
  name: 'GroupShape',
  role: 'other',
  props: PLACEMENT_PROPS,
  standIn: (values) => ({ transform: cssTransform(values), transformOrigin: '0 0' }),
  create(node) {
    groups.add(node);
    return { plan: ({ input }) => input, compose: stackShapes };
  },
};
