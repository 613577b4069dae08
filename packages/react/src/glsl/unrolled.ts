/** The lines of a loop written out, which runs much faster than a loop that indexes a uniform array. */
export const unrolled = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('');
