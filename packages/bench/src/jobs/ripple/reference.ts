import type { Size } from '../../inputs.js';
import { blank, clamp, type Picture } from '../../reference/picture.js';
import { DISTANCE, FOV_DEGREES, FREQUENCY, gridIndices, radians, SEGMENTS, SIDE, TILT_DEGREES } from './sheet.js';

type Vertex = ReturnType<typeof project>;

function project(index: number, amplitude: number, { width, height }: Size) {
  const u = (index % (SEGMENTS + 1)) / SEGMENTS;
  const v = Math.floor(index / (SEGMENTS + 1)) / SEGMENTS;
  const [x, y] = [(u - 0.5) * SIDE, (0.5 - v) * SIDE];
  const z = amplitude * Math.sin(-Math.PI * FREQUENCY * Math.hypot(x, y));
  const [sine, cosine] = [Math.sin(radians(TILT_DEGREES)), Math.cos(radians(TILT_DEGREES))];
  const nearness = 1 / (DISTANCE - (y * sine + z * cosine));
  const scale = (nearness * height) / 2 / Math.tan(radians(FOV_DEGREES) / 2);
  return { x: width / 2 + x * scale, y: height / 2 - (y * cosine - z * sine) * scale, nearness, u, v };
}

const cross = (a: Vertex, b: Vertex, x: number, y: number) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** For each sample: the nearness of the nearest surface (0 for none), and its u and v. */
function rasterise(amplitude: number, size: Size) {
  const hits = new Float32Array(size.width * size.height * 3);
  const vertices = gridIndices(SEGMENTS).map((index) => project(index, amplitude, size));
  const span = (values: number[], limit: number) =>
    [Math.max(0, Math.floor(Math.min(...values))), Math.min(limit, Math.max(...values))] as const;
  for (let first = 0; first < vertices.length; first += 3) {
    const [a, b, c] = [vertices[first]!, vertices[first + 1]!, vertices[first + 2]!];
    const [left, right] = span([a.x, b.x, c.x], size.width);
    const [top, bottom] = span([a.y, b.y, c.y], size.height);
    const area = cross(a, b, c.x, c.y);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const ofA = (cross(b, c, x + 0.5, y + 0.5) / area) * a.nearness;
        const ofB = (cross(c, a, x + 0.5, y + 0.5) / area) * b.nearness;
        const ofC = (cross(a, b, x + 0.5, y + 0.5) / area) * c.nearness;
        const nearness = ofA + ofB + ofC;
        const at = (y * size.width + x) * 3;
        if (Math.min(ofA, ofB, ofC) < 0 || nearness <= hits[at]!) continue;
        hits[at] = nearness;
        hits[at + 1] = (ofA * a.u + ofB * b.u + ofC * c.u) / nearness;
        hits[at + 2] = (ofA * a.v + ofB * b.v + ofC * c.v) / nearness;
      }
    }
  }
  return hits;
}

/** The sheet over black, and the share of each pixel that it covers, from `samples` × `samples` points in each. */
export function rippled(frame: Picture, amplitude: number, size: Size, samples: number) {
  const fine = { width: size.width * samples, height: size.height * samples };
  const hits = rasterise(amplitude, fine);
  const picture = blank(size);
  const coverage = new Float32Array(size.width * size.height);
  const share = 1 / samples ** 2;
  for (let sample = 0; sample < fine.width * fine.height; sample++) {
    if (!hits[sample * 3]) continue;
    const row = Math.floor(sample / fine.width / samples);
    const pixel = row * size.width + Math.floor((sample % fine.width) / samples);
    const x = clamp(Math.floor(hits[sample * 3 + 1]! * frame.width), 0, frame.width - 1);
    const y = clamp(Math.floor(hits[sample * 3 + 2]! * frame.height), 0, frame.height - 1);
    coverage[pixel]! += share;
    for (let channel = 0; channel < 3; channel++) {
      picture.data[pixel * 4 + channel]! += frame.data[(y * frame.width + x) * 4 + channel]! * share;
    }
  }
  return { picture, coverage };
}
