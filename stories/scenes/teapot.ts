import { lathe, spline, triangulate, tube, type Triangles } from './surfaces.js';

const BODY = spline(0.6, 1.14, 0.68, 1.19, 0.75, 1.12, 0.92, 0.8, 1, 0.45, 0.93, 0.2, 0.76, 0.07, 0.68, 0, 0, 0);
const LID = spline(0, 1.56, 0.15, 1.52, 0.15, 1.44, 0.08, 1.35, 0.24, 1.28, 0.52, 1.22, 0.64, 1.14);
const SPOUT = spline(1.62, 1.2, 1.42, 1.02, 1.3, 0.72, 1.12, 0.53, 0.8, 0.47);
const SPOUT_GIRTH = spline(0.075, 0.08, 0.075, 0.085, 0.12, 0.13, 0.18, 0.18, 0.24, 0.22);
const HANDLE = spline(-0.72, 1, -1.15, 1.03, -1.43, 0.9, -1.38, 0.62, -1.15, 0.4, -0.88, 0.3);

/** A teapot that stands on y = 0, with `facets` around its body. */
export function teapot(facets: number): Triangles {
  const share = (part: number) => Math.ceil(facets * part);
  return triangulate([
    [lathe(BODY), facets, 8 * share(1 / 16)],
    [lathe(LID), facets, 6 * share(1 / 16)],
    [tube(SPOUT, SPOUT_GIRTH), share(0.5), share(0.6)],
    [tube(HANDLE, () => [0.06, 0.1]), share(0.5), share(0.8)],
  ]);
}
