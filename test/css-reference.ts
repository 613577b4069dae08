// The colour functions of the Filter Effects specification, each from and to straight RGB between 0 and 1.

const times = (rows: number[][], rgb: number[]) => rows.map(([r, g, b]) => r * rgb[0] + g * rgb[1] + b * rgb[2]);

export const CSS_FUNCTIONS: Record<string, (rgb: number[], value: number) => number[]> = {
  brightness: (rgb, slope) => rgb.map((c) => c * slope),
  contrast: (rgb, slope) => rgb.map((c) => c * slope + 0.5 - 0.5 * slope),
  invert: (rgb, amount) => rgb.map((c) => amount + c * (1 - 2 * amount)),
  saturate: (rgb, s) =>
    times(
      [
        [0.213 + 0.787 * s, 0.715 - 0.715 * s, 0.072 - 0.072 * s],
        [0.213 - 0.213 * s, 0.715 + 0.285 * s, 0.072 - 0.072 * s],
        [0.213 - 0.213 * s, 0.715 - 0.715 * s, 0.072 + 0.928 * s],
      ],
      rgb,
    ),
  grayscale: (rgb, amount, s = 1 - amount) =>
    times(
      [
        [0.2126 + 0.7874 * s, 0.7152 - 0.7152 * s, 0.0722 - 0.0722 * s],
        [0.2126 - 0.2126 * s, 0.7152 + 0.2848 * s, 0.0722 - 0.0722 * s],
        [0.2126 - 0.2126 * s, 0.7152 - 0.7152 * s, 0.0722 + 0.9278 * s],
      ],
      rgb,
    ),
  sepia: (rgb, amount, s = 1 - amount) =>
    times(
      [
        [0.393 + 0.607 * s, 0.769 - 0.769 * s, 0.189 - 0.189 * s],
        [0.349 - 0.349 * s, 0.686 + 0.314 * s, 0.168 - 0.168 * s],
        [0.272 - 0.272 * s, 0.534 - 0.534 * s, 0.131 + 0.869 * s],
      ],
      rgb,
    ),
  'hue-rotate'(rgb, degrees) {
    const [c, s] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return times(
      [
        [0.213 + 0.787 * c - 0.213 * s, 0.715 - 0.715 * c - 0.715 * s, 0.072 - 0.072 * c + 0.928 * s],
        [0.213 - 0.213 * c + 0.143 * s, 0.715 + 0.285 * c + 0.14 * s, 0.072 - 0.072 * c - 0.283 * s],
        [0.213 - 0.213 * c - 0.787 * s, 0.715 - 0.715 * c + 0.715 * s, 0.072 + 0.928 * c + 0.072 * s],
      ],
      rgb,
    );
  },
};
