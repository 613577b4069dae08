import { mat4, vec3 } from 'gl-matrix';
import { boxOfPixels } from '../page/box.js';
import type { Point } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';
import { DEFAULT_CAMERA, type CameraSchema, type CameraValues } from './camera.js';
import { sceneOf } from './scene-of.js';
import { cameraOf } from './scene.js';
import { COVERING_VIEW, sheetSize, type SheetSchema, type SheetView } from './sheet-view.js';

/** A sheet's picture is at most this many times as wide as the canvas is. */
const MAX_OVERHANG = 2;
/** The near and far planes lie this many times nearer and farther than the target. */
const DEPTH_RANGE = 100;

const radians = (degrees: number) => (degrees * Math.PI) / 180;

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
  vec2 alongU = pixelsAlong(clip, towardsU);
  vec2 alongV = pixelsAlong(clip, towardsV);
  float area = abs(alongU.x * alongV.y - alongU.y * alongV.x);
  vec2 reach = outwards * min(vec2(length(alongV), length(alongU)) / max(area, 1e-6), 0.5 * cell);
  position += reach.x * towardsU + reach.y * towardsV;
  sheetUv = uv + reach;
  gl_Position = place(matrix * vec4(position, 1.0));

  // A crest may fade only where the sheet goes on to turn its back, or holes would open in shallow folds.
  vec3 toEye = normalize(eye - position);
  vec2 away = -toEye.xy / max(length(toEye.xy), 1e-6);
  vec2 stride = away * cell * min(sheetSize.x, sheetSize.y) / vec2(sheetSize.x, -sheetSize.y);
  vec3 beyond = surfaceAt(uv + 2.0 * stride) - surfaceAt(uv + stride);
  float facingBeyond = sign(eye.z) * (toEye.z + beyond.z / max(length(beyond.xy), 1e-9) * length(toEye.xy));
  crest = vec2(dot(normal, toEye), smoothstep(0.03, 0.1, -facingBeyond));
`;

const READ = /* glsl */ `
  vec2 acrossX = dFdx(sheetUv);
  vec2 acrossY = dFdy(sheetUv);
  float coverage = undulaCoverage(sheetUv, inversesqrt(acrossX * acrossX + acrossY * acrossY + 1e-20));
  coverage *= mix(1.0, min(0.75 * abs(crest.x) / (fwidth(crest.x) + 1e-9), 1.0), crest.y);
  vec4 color = source(sheetUv) * coverage;
`;

export const WIRES = /* glsl */ `
  vec3 lines = vec3(sheetUv, sheetUv.x + sheetUv.y) * segments;
  vec3 linesX = dFdx(lines);
  vec3 linesY = dFdy(lines);
  vec3 pixels = abs(fract(lines + 0.5) - 0.5) * inversesqrt(linesX * linesX + linesY * linesY + 1e-20);
  color *= clamp(0.5 * pixelRatio + 0.5 - min(min(pixels.x, pixels.y), pixels.z), 0.0, 1.0);
`;

const viewMatrix = new Float32Array(16);

/** Writes the matrix from scene space to clip space. */
function writeViewProjection(out: Float32Array, { fov, position, target }: CameraValues, aspect: number): void {
  const distance = vec3.distance(position, target) || 1;
  // Straight down or up, y cannot be the top of the picture.
  const isVertical = position[0] === target[0] && position[2] === target[2];
  mat4.lookAt(viewMatrix, position, target, isVertical ? [0, 0, Math.sign(target[1] - position[1])] : [0, 1, 0]);
  mat4.perspective(out, radians(fov), aspect, distance / DEPTH_RANGE, distance * DEPTH_RANGE);
  mat4.multiply(out, out, viewMatrix);
}

/** The view of a sheet that stands in a scene, or has a size or a pose of its own. Its outline is smoothed. */
export function posedView(node: PictureNode<SheetSchema>): SheetView {
  const model = new Float32Array(16);
  /** From the sheet's own space to clip space. */
  const matrix = new Float32Array(16);
  /** The camera, in the sheet's own space. */
  const eye = new Float32Array(3);
  let cameraNode: PictureNode<CameraSchema> | undefined;

  function updateMatrix(): Float32Array {
    const { values, box } = node;
    const { position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] } = values;
    const camera = cameraNode?.values ?? DEFAULT_CAMERA;
    mat4.fromTranslation(model, position);
    mat4.rotateX(model, model, radians(rotation[0]));
    mat4.rotateY(model, model, radians(rotation[1]));
    mat4.rotateZ(model, model, radians(rotation[2]));
    mat4.scale(model, model, scale);
    writeViewProjection(matrix, camera, box.width / box.height);
    mat4.multiply(matrix, matrix, model);
    vec3.transformMat4(eye, camera.position, mat4.invert(model, model) ?? model);
    return matrix;
  }

  function uvOf(point: vec3): Point {
    const [width, height] = sheetSize(node);
    return [0.5 + (point[0] as number) / width, 0.5 - (point[1] as number) / height];
  }

  return {
    project: PROJECT,
    vertexHelpers: PIXELS_ALONG,
    read: READ,
    helpers: 'in vec2 crest;',
    uniforms: { matrix: { type: 'mat4', value: updateMatrix }, eye: { type: 'vec3', value: () => eye } },

    findWatched() {
      const scene = sceneOf(node);
      cameraNode = scene && cameraOf(scene);
      return cameraNode ? [cameraNode] : [];
    },

    /** It has the sheet's own shape, and is as tall as the canvas. */
    surface() {
      const { box, values, stage } = node;
      if (!values.size || !box.pixelHeight) return box;
      const aspect = Math.abs(values.size[0] / values.size[1]) || 1;
      const width = Math.min(box.pixelHeight * aspect, box.pixelWidth * MAX_OVERHANG, stage.abilities.maxSize);
      return boxOfPixels(Math.ceil(width), Math.ceil(width / aspect) || 1, box.pixelRatio);
    },

    pointUnderEye: () => uvOf(eye),

    pointUnder([x, y]) {
      const inverse = mat4.invert([], updateMatrix());
      if (!inverse) return undefined;
      const ahead = vec3.transformMat4([], [2 * x - 1, 1 - 2 * y, 0], inverse);
      const reach = (eye[2] as number) / ((eye[2] as number) - (ahead[2] as number));
      return reach > 0 ? COVERING_VIEW.pointUnder(uvOf(vec3.lerp(ahead, eye, ahead, reach))) : undefined;
    },
  };
}
