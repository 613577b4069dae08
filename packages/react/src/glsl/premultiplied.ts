/** A straight-alpha colour as the value of a premultiplied vec4, faded to `opacity`. */
export const premultiplied = ([red = 0, green = 0, blue = 0, alpha = 1]: readonly number[], opacity = 1): number[] =>
  [red, green, blue, 1].map((channel) => channel * alpha * opacity);
