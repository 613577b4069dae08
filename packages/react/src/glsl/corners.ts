/** GLSL for the mean of the function `picture` at the four corners that lie the vec2 `reach` away from `uv`. */
export function meanAtCorners(picture: string, reach: string): string {
  const offsets = [`-${reach}`, `+${reach}`, `-vec2(${reach}.x,-${reach}.y)`, `+vec2(${reach}.x,-${reach}.y)`];
  return `0.25*(${offsets.map((offset) => `${picture}(uv${offset})`).join('+')})`;
}
