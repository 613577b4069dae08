const SIZE = 17;

/** A cinema look: more contrast, teal in the shadows and amber in the light. */
function tealAndAmber([red, green, blue]: [number, number, number]): number[] {
  const tone = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const warmth = (tone - 0.42) * 0.3 + (red - blue) * 0.22;
  const fade = 1 - tone ** 4;
  const toned = [red + warmth * fade, green + (0.02 + 0.16 * (blue - green)) * fade, blue - 0.8 * warmth * fade];
  return toned.map((value) => {
    const level = Math.min(Math.max(value, 0), 1);
    return 0.02 + 0.96 * (0.6 * level + 0.4 * level * level * (3 - 2 * level));
  });
}

/** A .cube file for the stories, as a colourist's program would export it. */
export function demoLut(): File {
  const axis = (entry: number, stride: number) => (Math.floor(entry / stride) % SIZE) / (SIZE - 1);
  const rows = Array.from({ length: SIZE ** 3 }, (_, entry) =>
    tealAndAmber([axis(entry, 1), axis(entry, SIZE), axis(entry, SIZE ** 2)])
      .map((value) => value.toFixed(5))
      .join(' '),
  );
  return new File([['TITLE "Teal and amber"', `LUT_3D_SIZE ${SIZE}`, ...rows].join('\n')], 'teal-and-amber.cube');
}
