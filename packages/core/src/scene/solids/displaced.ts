import { mat4 } from 'gl-matrix';
import { surfaceGlsl } from '../../mesh/sheet-glsl.js';
import { pointOnSheet, sheetSurface } from '../../mesh/sheet-space.js';
import { COVERING_VIEW, sheetSize, type SheetSchema, type SheetView } from '../../mesh/sheet-view.js';
import type { Sheet, SheetCode } from '../../mesh/sheet.js';
import { addSuffix, declaredNames } from '../../plan/glsl-names.js';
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
  position = surfaceAtU0(givenUv0);
  normal = cross(slopeAtU0(position, givenUv0, vec2(0.0, 1.0)), slopeAtU0(position, givenUv0, vec2(1.0, 0.0)));
`;

function displacementOf(node: PictureNode, code: Code, step: Step): Displacement {
  const { uniforms = {}, reads = {} } = step;
  const pictures = Object.keys(reads).filter((name) => name !== 'normalMap');
  const own = surfaceGlsl({ ...code, helpers: `#line 1 2\n${code.helpers ?? ''}\n#line 1 1` });
  const reader = (name: string, map?: TextureMap) => {
    const uv = map?.transform ? `(${name}Transform*vec3(uv,1)).xy` : 'uv';
    const color = map ? `textureLod(${name},${uv},0.)` : 'vec4(0)';
    return `uniform sampler2D ${name};uniform mat3 ${name}Transform;vec4 ${name}${SUFFIX}(vec2 uv){return ${color};}`;
  };
  return {
    pictures,
    step,
    deform: DEFORM,
    glsl: (maps) =>
      [
        ...Object.entries(uniforms).map(([name, { type }]) => `uniform ${type} ${name}${SUFFIX};`),
        ...pictures.map((name) => reader(name, maps[name])),
        'uniform float pixelRatio;',
        addSuffix(own, SUFFIX, [...declaredNames(own), ...pictures], Object.keys(uniforms)),
        '#line 1 0',
      ].join('\n'),
    bind(binder) {
      binder.set('pixelRatio', 'float', node.box.pixelRatio);
      for (const [name, { type, value }] of Object.entries(uniforms)) binder.set(name + SUFFIX, type, value());
    },
  };
}

/** Makes the one solid of a sheet, for one of its own shapes. */
export function makeSolid({ node, spec, effect, stepOf }: Sheet, own: unknown, covers: boolean): void {
  const code = { ...spec, ...spec.code?.(own) };
  const step = stepOf(own, COVERING_VIEW, { input: [], slot: () => [] });
  const reach = () => spec.reach?.(effect.props, effect) ?? DEFAULT_REACH * Math.max(...sheetSize(node));
  const plain = node as PictureNode;
  const displacement = { ...displacementOf(plain, code, step), isHeightField: spec.heightField, covers };
  const material = { ...materialOf(node.values, 'both'), displacement };
  const solid = new Solid(plain, planeGeometry(node.values.segments), material, () => {
    const margin = Math.abs(node.guard(reach) ?? 0);
    const [x = 0, y = 0] = sheetSize(node).map((side) => Math.abs(side) / 2 + margin / 2);
    dressSurface(solid);
    solid.data[LIGHTING] = node.values.lighting;
    solid.bounds = { min: [-x, -y, -margin], max: [x, y, margin] };
  });
  solidsOf.set(plain, [solid]);
}

/** The view of a sheet that the scene's code draws, with depth, lights and shadows. */
export function solidView(node: PictureNode<SheetSchema>): SheetView {
  const plain = node as PictureNode;
  return {
    ...COVERING_VIEW,
    plan: (_step, _input, inputs) => planSolids(plain, inputs),
    surface: () => sheetSurface(node),
    pointUnder(point) {
      const space = new Space(plain);
      const { width, height } = node.box;
      const extent = space.refresh();
      const { matrix } = new View(space.shot(width / height), extent, width, height);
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
