import { mat4 } from 'gl-matrix';
import { surfaceGlsl } from '../../mesh/sheet-glsl.js';
import { pointOnSheet, sheetSurface, sheetSize } from '../../mesh/sheet-space.js';
import { COVERING_VIEW, VIEW_DISTANCE, type SheetSchema, type SheetView } from '../../mesh/sheet-view.js';
import type { Sheet, SheetCode } from '../../mesh/sheet.js';
import { declaredNames } from '../../plan/declared-names.js';
import { addSuffix } from '../../plan/glsl-names.js';
import type { Step } from '../../plan/step.js';
import type { Schema } from '../../props/schema.js';
import type { PictureNode } from '../../tree/node.js';
import { Cast } from '../draw/cast.js';
import { offerToPointer } from '../draw/picking.js';
import { planeGeometry } from '../geometry/patches.js';
import { placementOf } from '../placement.js';
import { Script } from '../script.js';
import { Space } from '../space.js';
import { View } from '../view.js';
import { LIGHTING, type Displacement, type TextureMap } from './material.js';
import { Solid, solidsOf } from './solid.js';
import { dressSurface, materialOf, planSolids } from './surface.js';

export { joinSceneSteps } from '../scene-step.js';

type Code = Pick<SheetCode<Schema, unknown>, 'displace' | 'helpers'>;

const SUFFIX = 'U0';
/** As a share of its longer side. */
const DEFAULT_REACH = 0.1;

/** Normals come from the slopes of the displaced surface. */
const DEFORM = /* glsl */ `
  position = surfaceAtU0(uv0);
  normal = cross(slopeAtU0(position, uv0, vec2(0.0, 1.0)), slopeAtU0(position, uv0, vec2(1.0, 0.0)));
`;

/** A border vertex that sinks would uncover the edge of the box, so the sheet reaches out by as much. */
const REACH_OUT = /* glsl */ `
  vec2 reach = (step(1.0, uv0) - step(uv0, vec2(0.0))) * 0.5 * max(-position.z / ${VIEW_DISTANCE}.0, 0.0);
  position.xy += reach * vec2(sheetSizeU0.x, -sheetSizeU0.y);
  uv0 += reach;
`;

function displacementOf(node: PictureNode, code: Code, step: Step, covers: boolean): Displacement {
  const { uniforms = {} } = step;
  const named = Object.entries(uniforms).map(([name, { type, value }]) => ({ name: name + SUFFIX, type, value }));
  const pictures = node.liveProps.flatMap(({ name, spec }) =>
    spec.type === 'picture' && name !== 'normalMap' ? name : [],
  );
  const own = surfaceGlsl({ ...code, helpers: `#line 1 2\n${code.helpers ?? ''}\n#line 1 1` });
  const reader = (name: string, map?: TextureMap) => {
    const uv = map?.transform ? `(${name}Transform*vec3(uv,1)).xy` : 'uv';
    const color = map ? `textureLod(${name},${uv},0.)` : 'vec4(0)';
    return `uniform sampler2D ${name};uniform mat3 ${name}Transform;vec4 ${name}${SUFFIX}(vec2 uv){return ${color};}`;
  };
  return {
    pictures,
    step,
    covers,
    deform: DEFORM + (covers ? REACH_OUT : ''),
    glsl: (maps) =>
      [
        ...named.map(({ name, type }) => `uniform ${type} ${name};`),
        ...pictures.map((name) => reader(name, maps[name])),
        'uniform float pixelRatio;',
        addSuffix(own, SUFFIX, [...declaredNames(own), ...pictures], Object.keys(uniforms)),
        '#line 1 0',
      ].join('\n'),
    bind(binder) {
      binder.set('pixelRatio', 'float', node.box.pixelRatio);
      for (const { name, type, value } of named) binder.set(name, type, value());
    },
  };
}

/** Makes the one solid of a sheet, for one of its own shapes. */
export function makeSolid({ node, spec, effect, stepOf }: Sheet, own: unknown, covers: boolean): void {
  const code = { ...spec, ...spec.code?.(own) };
  const step = stepOf(own, COVERING_VIEW);
  const reach = () => spec.reach?.(effect.props, effect) ?? DEFAULT_REACH * Math.max(...sheetSize(node));
  const plain = node as PictureNode;
  const displacement = { ...displacementOf(plain, code, step, covers), isHeightField: spec.heightField };
  const material = { ...materialOf(node.values, 'both'), displacement };
  const solid = new Solid(plain, planeGeometry(node.values.segments), material, () => {
    const margin = Math.abs(node.guard(reach) ?? 0);
    const size = sheetSize(node);
    dressSurface(solid);
    solid.data[LIGHTING] = node.values.lighting;
    solid.reach((Math.abs(size[0]) + margin) / 2, (Math.abs(size[1]) + margin) / 2, margin);
  });
  solidsOf.set(plain, [solid]);
}

/** The view of a sheet that the scene's code draws, with depth, lights and shadows. */
export function solidView(node: PictureNode<SheetSchema>): SheetView {
  const plain = node as PictureNode;
  return {
    ...COVERING_VIEW,
    plan: (_step, inputs) => planSolids(plain, inputs),
    surface: () => sheetSurface(node),
    pointUnder(point) {
      const { matrix } = new Space(plain).aim(new View(), node.box.width, node.box.height);
      mat4.multiply(matrix, matrix, placementOf(plain).matrix);
      return pointOnSheet(node, matrix, point);
    },
  };
}

/** A sheet that draws itself, and that the pointer can find as well. */
export function withPicking(node: PictureNode, step: Step): Step {
  return {
    ...step,
    drawer(gpu, hold, host) {
      const draw = step.drawer?.(gpu, hold, host);
      const recheckPointer = offerToPointer(new Cast(new Script(node, [{ node }]), host));
      return (surface) => {
        draw?.(surface);
        recheckPointer();
      };
    },
  };
}
