const BINS = 64;
const HEIGHT = 24;
const CHANNELS = ['#f5484f', '#22b865', '#3b82f6'];

/** For red, green and blue, the share of the picture in each band of levels. Transparent pixels do not count. */
function countLevels({ data }: ImageData): number[][] {
  const counts = CHANNELS.map(() => new Array<number>(BINS).fill(0));
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    counts.forEach((bins, channel) => (bins[(data[pixel + channel]! * BINS) >> 8]! += data[pixel + 3]!));
  }
  const total = counts[0]!.reduce((sum, count) => sum + count) || 1;
  return counts.map((bins) => bins.map((count) => count / total));
}

export function Histogram({ pixels }: { pixels?: ImageData }) {
  if (!pixels) return <div className="editor-histogram" />;
  const shares = countLevels(pixels);
  const mean = shares.flat().reduce((sum, share, at) => sum + (share * (at % BINS)) / (BINS - 1), 0) / CHANNELS.length;
  const tallest = Math.max(...shares.flat()) || 1;
  // Square roots keep the rest readable beside one tall peak.
  const pointOf = (share: number, bin: number) => `${bin},${HEIGHT - (HEIGHT - 2) * Math.sqrt(share / tallest)}`;
  return (
    <svg
      className="editor-histogram"
      role="img"
      aria-label={`Histogram. The mean level is ${Math.round(100 * mean)}%.`}
      viewBox={`0 0 ${BINS - 1} ${HEIGHT}`}
      preserveAspectRatio="none"
    >
      {shares.map((bins, channel) => (
        <polygon
          key={channel}
          color={CHANNELS[channel]}
          points={`-1,${HEIGHT} ${bins.map(pointOf).join(' ')} ${BINS},${HEIGHT}`}
        />
      ))}
    </svg>
  );
}
