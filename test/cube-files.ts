// Writes .cube files, and looks colours up in their text with no help from the kit.

type Rgb = number[];

/** The rows of a 3D table of `map` over inputs from 0 to 1. */
export function gridRows(size: number, map: (rgb: Rgb) => Rgb): string[] {
  const input = (entry: number) =>
    [1, size, size ** 2].map((stride) => (Math.floor(entry / stride) % size) / (size - 1));
  return Array.from({ length: size ** 3 }, (_, entry) => map(input(entry)).join(' '));
}

export const gridText = (size: number, map: (rgb: Rgb) => Rgb) =>
  [`LUT_3D_SIZE ${size}`, ...gridRows(size, map), ''].join('\n');

/** The lookup that a well-formed file describes. */
export function lookupOf(text: string, interpolation = 'trilinear'): (rgb: Rgb) => Rgb {
  const lines = text.split('\n').map((line) => line.trim().split(/\s+/));
  const header = (keyword: string) =>
    lines
      .find(([word]) => word === keyword)
      ?.slice(1)
      .map(Number);
  const rows = lines.filter(([word]) => /^[-\d]/.test(word)).map((words) => words.map(Number));
  const [[curveSize], [gridSize]] = [header('LUT_1D_SIZE') ?? [0], header('LUT_3D_SIZE') ?? [0]];

  /** For each channel, the entry below the input and how far the input is towards the next. */
  const locator = (size: number, range?: number[]) => {
    const min = range ? Array(3).fill(range[0]) : (header('DOMAIN_MIN') ?? [0, 0, 0]);
    const max = range ? Array(3).fill(range[1]) : (header('DOMAIN_MAX') ?? [1, 1, 1]);
    return (rgb: Rgb) =>
      [0, 1, 2].map((channel) => {
        const place =
          Math.min(Math.max((rgb[channel] - min[channel]) / (max[channel] - min[channel]), 0), 1) * (size - 1);
        const entry = Math.min(Math.floor(place), size - 2);
        return { channel, entry, share: place - entry };
      });
  };
  const onCurves = locator(curveSize, header('LUT_1D_INPUT_RANGE'));
  const onGrid = locator(gridSize, header('LUT_3D_INPUT_RANGE'));

  const curves = (rgb: Rgb) =>
    onCurves(rgb).map(
      ({ channel, entry, share }) => rows[entry][channel] * (1 - share) + rows[entry + 1][channel] * share,
    );

  function grid(rgb: Rgb): Rgb {
    const axes = onGrid(rgb);
    const corner = (bits: number) =>
      rows[
        axes.reduce(
          (row, { channel, entry }) => row + (entry + ((bits >> channel) & 1)) * gridSize ** channel,
          curveSize,
        )
      ];
    const weights = Array(8).fill(0);
    if (interpolation === 'trilinear') {
      for (let bits = 0; bits < 8; bits++) {
        weights[bits] = axes.reduce(
          (weight, { channel, share }) => weight * ((bits >> channel) & 1 ? share : 1 - share),
          1,
        );
      }
    } else {
      let bits = 0;
      weights[0] = 1;
      for (const { channel, share } of axes.toSorted((a, b) => b.share - a.share)) {
        weights[bits] -= share;
        weights[(bits |= 1 << channel)] += share;
      }
    }
    return [0, 1, 2].map((channel) => weights.reduce((sum, weight, bits) => sum + weight * corner(bits)[channel], 0));
  }

  return (rgb) => {
    const shaped = curveSize ? curves(rgb) : rgb;
    return gridSize ? grid(shaped) : shaped;
  };
}
