import { mat4, vec3 } from 'gl-matrix';
import type { Box } from '../plan/step.js';
import type { CameraValues } from '../scene/camera.js';
import { writePose } from '../scene/pose.js';
import { SHEET_SHOT, shotOf, writeLookAt } from '../scene/shot.js';
import type { PictureNode } from '../tree/node.js';
import { pointOnSheet, sheetSurface, uvOf } from './sheet-space.js';
import type { SheetSchema, SheetView } from './sheet-view.js';

/** The near and far planes lie this many times nearer and farther than the target. */
const DEPTH_RANGE = 100;

const PIXELS_ALONG = /* glsl */ `
  out vec2 crest;
  vec2 pixelsAlong(vec4 clip, vec3 direction) {
    vec4 change = matrix * vec4(direction, 0.0);
    return 0.5 * resolution * (change.xy - clip.xy * change.w / clip.w) / clip.w;
  }
`;

/** Gives the outline a pixel of room to fade in, and finds the crests, which are outlines too. */
const PROJECT = /* glsl */ `
  float cell = 1.0 / segments;
  vec4 clip = matrix * vec4(position, 1.0);
  sheetUv = uv;
  if (outwards != vec2(0.0)) {
    vec2 alongU = pixelsAlong(clip, towardsU);
    vec2 alongV = pixelsAlong(clip, towardsV);
    float area = abs(alongU.x * alongV.y - alongU.y * alongV.x);
    vec2 reach = outwards * min(vec2(length(alongV), length(alongU)) / max(area, 1e-6), 0.5 * cell);
    position += reach.x * towardsU + reach.y * towardsV;
    sheetUv += reach;
    clip = matrix * vec4(position, 1.0);
  }

  // A crest may fade only where the sheet goes on to turn its back, or holes would open in shallow folds.
  const float FAR_FROM_CREST = 0.5;
  vec3 toEye = normalize(eye - position);
  crest = vec2(dot(normal, toEye), 0.0);
  if (abs(crest.x) < FAR_FROM_CREST) {
    vec2 away = -toEye.xy / max(length(toEye.xy), 1e-6);
    vec2 stride = away * cell * min(sheetSize.x, sheetSize.y) / vec2(sheetSize.x, -sheetSize.y);
    vec3 beyond = surfaceAt(uv + 2.0 * stride) - surfaceAt(uv + stride);
    float facingBeyond = sign(eye.z) * (toEye.z + beyond.z / max(length(beyond.xy), 1e-9) * length(toEye.xy));
    crest.y = smoothstep(0.03, 0.1, -facingBeyond);
  }

  // The fade is inwards, so a crest is raised by half a pixel.
  if (crest.y > 0.0) {
    vec2 up = pixelsAlong(clip, normal * sign(eye.z));
    clip.xy += up / max(length(up), 1e-6) * crest.y * max(1.0 - 4.0 * abs(crest.x), 0.0) * clip.w / resolution;
  }
  gl_Position = place(clip);
`;

const READ = /* glsl */ `
  vec2 acrossX = dFdx(sheetUv);
  vec2 acrossY = dFdy(sheetUv);
  float coverage = undulaCoverage(sheetUv, inversesqrt(acrossX * acrossX + acrossY * acrossY + 1e-20));
  coverage *= mix(1.0, min(0.5 * abs(crest.x) / (fwidth(crest.x) + 1e-9), 1.0), crest.y);
  vec4 color = source(sheetUv) * coverage;
`;

const lookAt = new Float32Array(16);

/** The view of a lone sheet that has a pose or a camera. It needs no depth buffer, and smooths its own outline. */
export function posedView(node: PictureNode<SheetSchema>, cameraNow: () => PictureNode | undefined): SheetView {
  const model = new Float32Array(16);
  /** From the sheet's own space to clip space. */
  const matrix = new Float32Array(16);
  /** The camera, in the sheet's own space. */
  const eye = new Float32Array(3);

  /** What the matrix was worked out from. A wave changes the sheet on every frame, and its pose seldom. */
  let seen: { box?: Box; cameraStamp?: number } & Partial<Pick<typeof node.values, 'position' | 'rotation' | 'scale'>> =
    {};

  function updateMatrix(): Float32Array {
    const { values, box } = node;
    const { position, rotation, scale } = values;
    const camera = cameraNow();
    const isPosedAsBefore = position === seen.position && rotation === seen.rotation && scale === seen.scale;
    if (isPosedAsBefore && box === seen.box && camera?.stamp === seen.cameraStamp) return matrix;
    seen = { box, cameraStamp: camera?.stamp, position, rotation, scale };

    const shot = shotOf((camera?.values ?? {}) as Partial<CameraValues>, SHEET_SHOT);
    const distance = vec3.distance(shot.eye, shot.target) || 1;
    mat4.perspective(
      matrix,
      2 * Math.atan(shot.spread),
      box.width / box.height,
      distance / DEPTH_RANGE,
      distance * DEPTH_RANGE,
    );
    mat4.multiply(matrix, matrix, writeLookAt(lookAt, shot));
    mat4.multiply(matrix, matrix, writePose(model, values));
    vec3.transformMat4(eye, shot.eye, mat4.invert(model, model) ?? model);
    return matrix;
  }

  return {
    project: PROJECT,
    vertexHelpers: PIXELS_ALONG,
    read: READ,
    helpers: 'in vec2 crest;',
    uniforms: { matrix: { type: 'mat4', value: updateMatrix }, eye: { type: 'vec3', value: () => eye } },
    surface: () => sheetSurface(node),
    pointUnderEye: () => uvOf(node, eye),
    pointUnder: (point) => pointOnSheet(node, updateMatrix(), point),
  };
}
