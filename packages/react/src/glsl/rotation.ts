/** `rotated(point, radians)`: turns about the origin, clockwise on screen as in CSS. Pass lengths, not `uv`. */
export const ROTATION = /* glsl */ `
vec2 rotated(vec2 point, float turn) {
  return cos(turn) * point + sin(turn) * vec2(-point.y, point.x);
}
`;
