import { loadVideo, type Size } from '../../inputs.js';
import { deviceSize, type Contender, type Update } from '../../job.js';
import { float, link, openContext, videoTexture } from '../../kits/raw.js';
import {
  amplitude,
  DISTANCE,
  FOV_DEGREES,
  FREQUENCY,
  GLSL_HEIGHT,
  gridIndices,
  radians,
  SEGMENTS,
  SIDE,
  TILT_DEGREES,
} from './sheet.js';

/** The grid has one more ring of cells than the sheet, to hold the outer half of the smooth edge. */
const CELLS = SEGMENTS + 2;
const RING_WIDTH = 0.004;

const vertexShader = ({ width, height }: Size) => /* glsl */ `
uniform float amplitude;
in vec2 cell;
out vec2 uv;
out float facing, fold;
const float SINE = ${float(Math.sin(radians(TILT_DEGREES)))};
const float COSINE = ${float(Math.cos(radians(TILT_DEGREES)))};
const float FOCAL = ${float(1 / Math.tan(radians(FOV_DEGREES) / 2))};
const float WAVE = ${float(-Math.PI * FREQUENCY)};
const vec3 EYE = vec3(0.0, SINE, COSINE) * ${float(DISTANCE)};
void main() {
  uv = clamp((cell - 1.0) / ${float(SEGMENTS)}, ${float(-RING_WIDTH)}, ${float(1 + RING_WIDTH)});
  vec2 place = (uv - 0.5) * ${float(SIDE)};
  float z = ${GLSL_HEIGHT};
  float depth = ${float(DISTANCE)} - (place.y * SINE + z * COSINE);
  gl_Position = vec4(place.x * FOCAL / ${float(width / height)}, (place.y * COSINE - z * SINE) * FOCAL, 0.0, depth);

  // A crest has an outline where it turns edge-on. It may fade there only if the fold is deep enough to lie behind it.
  vec3 toEye = normalize(EYE - vec3(place, z));
  float steepest = amplitude * WAVE * dot(place, toEye.xy) / max(length(place), 1e-6);
  facing = toEye.z - steepest * cos(WAVE * length(place));
  fold = smoothstep(0.03, 0.1, abs(steepest) - toEye.z) * step(0.0, z);
  // The fade is inwards, so the crest is raised half a pixel.
  gl_Position.y += fold * max(0.0, 1.0 - 4.0 * abs(facing)) * depth / ${float(height)};
}`;

const FRAGMENT_SHADER = /* glsl */ `
uniform sampler2D source;
in vec2 uv;
in float facing, fold;
out vec4 color;
void main() {
  vec2 dx = dFdx(uv), dy = dFdy(uv);
  vec2 inside = clamp(min(uv, 1.0 - uv) * inversesqrt(dx * dx + dy * dy) + 0.5, 0.0, 1.0);
  float crest = mix(1.0, min(0.5 * abs(facing) / fwidth(facing), 1.0), fold);
  color = texture(source, uv) * (inside.x * inside.y * crest);
}`;

/** No MSAA and no depth test: the shader smooths the edge, and rows are drawn from far to near. */
export const hand: Contender = async (stage) => {
  const video = await loadVideo(stage.sources[0], !stage.still);
  const gl = openContext({ ...stage, transparent: true });
  const program = link(gl, vertexShader(deviceSize(stage)), FRAGMENT_SHADER);
  const location = gl.getUniformLocation(program, 'amplitude');
  const cells = Array.from({ length: (CELLS + 1) ** 2 }, (_, at) => [
    at % (CELLS + 1),
    CELLS - Math.floor(at / (CELLS + 1)),
  ]);
  const indices = new Uint16Array(gridIndices(CELLS));
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(cells.flat()), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const uploadNewFrame = videoTexture(gl, video, 'LINEAR');

  const update: Update = (phase) => {
    uploadNewFrame();
    gl.uniform1f(location, amplitude(phase));
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
  };
  update(0);
  return update;
};
