import { onDemand } from '../on-demand.js';
import { apply } from '../plan/apply.js';
import type { PlanInputs } from '../plan/planner.js';
import type { Picture, Step } from '../plan/step.js';
import { equal } from '../props/equal.js';
import { membersAround, partOf } from '../scene/members.js';
import type { PictureNode } from '../tree/node.js';
import { posedView } from './posed-view.js';
import { sceneOf } from './scene-of.js';
import { COVERING_VIEW, type SheetView } from './sheet-view.js';
import type { Sheet } from './sheet.js';

const WIRES = /* glsl */ `
  vec3 lines = vec3(sheetUv, sheetUv.x + sheetUv.y) * segments;
  vec3 linesX = dFdx(lines);
  vec3 linesY = dFdy(lines);
  vec3 pixels = abs(fract(lines + 0.5) - 0.5) * inversesqrt(linesX * linesX + linesY * linesY + 1e-20);
  color *= clamp(0.5 * pixelRatio + 0.5 - min(min(pixels.x, pixels.y), pixels.z), 0.0, 1.0);
`;
const TINT = /* glsl */ `color *= premultiply(sheetTint);`;
const POINTER_PROPS = ['onClick', 'onPointerMove', 'onPointerEnter', 'onPointerLeave'];

/** Depth, lights, shadows and picking. */
const solidCode = onDemand(() => import('../scene/solids/displaced.js'));

/**
 * Makes the function that says how a sheet is seen, given its own shape. A sheet of heights that has its space to
 * itself is drawn in one call with no depth buffer. Any other is one of a scene's solids.
 */
export function viewChooser(sheet: Sheet): (own: unknown) => SheetView {
  const { node, spec } = sheet;
  const { values, stage } = node;
  const plain = node as PictureNode;
  const readsPictures = Object.values(spec.props ?? {}).some(({ type }) => type === 'picture');
  let camera: PictureNode | undefined;
  const posed = posedView(node, () => camera);
  let last: { needs: unknown; view: SheetView } | undefined;
  const white: Picture = [{ kind: 'texture', owner: node, body: 'return vec4(1);' }];
  node.behaviour.childBox = () => last?.view.surface?.() ?? node.box;

  function tint(): number[] {
    const [red, green, blue, alpha] = values.color ?? [1, 1, 1, 1];
    return [red, green, blue, alpha * (values.opacity ?? 1)];
  }

  function choose(own: unknown): SheetView {
    const { size, position, rotation, scale, roughness, metalness, normalMap, shading, wireframe, segments } = values;
    const isPosed = !!(size ?? position ?? rotation ?? scale ?? sceneOf(plain)) || !spec.heightField;
    const members = isPosed ? membersAround(plain) : [];
    const isCamera = (member: PictureNode) => partOf(member) === 'camera' && !member.props.orthographic;
    const hasMaterial = !!normalMap || (roughness ?? metalness ?? shading) !== undefined;
    const isSolid =
      !spec.heightField ||
      readsPictures ||
      hasMaterial ||
      !members.every((member) => member === plain || isCamera(member));
    const isPicked = POINTER_PROPS.some((name) => name in node.props);
    const isTinted = (values.color ?? values.opacity) !== undefined;
    const code = isSolid || isPicked ? stage.need(solidCode) : undefined;
    camera = isSolid ? undefined : members.findLast(isCamera);
    const needs = [isPosed, isSolid, isTinted, wireframe, code && [own, isPicked, segments, shading]];
    if (last && equal(needs, last.needs)) return last.view;

    code?.makeSolid(sheet, own, !isPosed);
    node.behaviour.compose = code?.joinSceneSteps;
    const base = isPosed ? posed : COVERING_VIEW;
    const view = (isSolid && code?.solidView(node)) || {
      ...base,
      read: base.read + (wireframe ? WIRES : '') + (isTinted ? TINT : ''),
      uniforms: { ...base.uniforms, sheetTint: { type: 'vec4', value: tint } },
      plan(step: Step, { input }: PlanInputs) {
        const watched = { ...step, watches: camera && [camera] };
        return apply(code?.withPicking(plain, watched) ?? watched, node.props.children === undefined ? white : input);
      },
    };
    last = { needs, view };
    return view;
  }

  // The choice depends on which props are given and on the tree, and not on what live props do from frame to frame.
  let chosen: { at: number; props: unknown; own: unknown; segments: number; view: SheetView } | undefined;
  return (own) => {
    const at = Math.max(stage.editedAt, stage.conditionsAt);
    const { props } = node;
    const { segments } = values;
    const isSame = at === chosen?.at && props === chosen.props && own === chosen.own && segments === chosen.segments;
    return (isSame && chosen ? chosen : (chosen = { at, props, own, segments, view: choose(own) })).view;
  };
}
