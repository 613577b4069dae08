import type { GLLayerSetup } from 'undula';

const [ALONG, AROUND] = [240, 24];

const VERTEX = `#version 300 es
uniform float time, aspect;
out vec3 normal;
out float along;
const float TURN = 6.2831853;
vec3 knot(float t) {
  return vec3((2.0 + cos(3.0 * t)) * vec2(cos(2.0 * t), sin(2.0 * t)), 1.2 * sin(3.0 * t));
}
mat2 turned(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}
void main() {
  along = TURN * float(gl_InstanceID + gl_VertexID % 2) / ${ALONG}.0;
  float around = TURN * float(gl_VertexID / 2) / ${AROUND}.0;
  vec3 ahead = normalize(knot(along + 0.01) - knot(along));
  vec3 side = normalize(cross(ahead, vec3(0, 0, 1)));
  normal = cos(around) * side + sin(around) * cross(ahead, side);
  vec3 point = knot(along) + 0.6 * normal;
  mat2 spin = turned(0.4 * time + 0.5);
  point.xz *= spin;
  normal.xz *= spin;
  gl_Position = vec4(2.8 * point.xy / vec2(aspect, 1), -point.z, 13.0 - point.z);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec3 normal;
in float along;
out vec4 color;
void main() {
  vec3 facing = normalize(normal);
  vec3 paint = vec3(0.72, 0.52, 0.75) + vec3(0.28, 0.25, 0.25) * cos(along + vec3(0, 1.4, 3));
  float light = 0.55 + 0.45 * dot(facing, normalize(vec3(-0.4, 0.7, 0.6)));
  float gloss = pow(max(dot(facing, normalize(vec3(-0.2, 0.4, 0.9))), 0.0), 60.0);
  color = vec4(paint * light + 0.5 * gloss + 0.25 * pow(1.0 - abs(facing.z), 3.0), 1);
}`;

/** A turning trefoil knot, in plain WebGL2 with a depth test. */
export const knot: GLLayerSetup = (gl) => {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.enable(gl.DEPTH_TEST);
  const [time, aspect] = ['time', 'aspect'].map((name) => gl.getUniformLocation(program, name));
  return {
    draw(frame) {
      gl.uniform1f(time ?? null, frame.time);
      gl.uniform1f(aspect ?? null, gl.drawingBufferWidth / gl.drawingBufferHeight);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * (AROUND + 1), ALONG);
    },
    dispose: () => gl.deleteProgram(program),
  };
};
