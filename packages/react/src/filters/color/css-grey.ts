/** The weights of grey in CSS's `saturate()` and `hue-rotate()`, which are rounder than those of `grayscale()`. */
export const CSS_GREY = 'vec3(0.213, 0.715, 0.072)';
