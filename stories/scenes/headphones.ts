import { lathe, spline, triangulate, tube, type Curve, type Surface, type Triangles } from './surfaces.js';

/** The colours of the shell, the cushions and the metal, as linear light. */
const FINISHES = {
  Clay: [
    [0.62, 0.16, 0.07],
    [0.36, 0.09, 0.045],
    [0.95, 0.72, 0.56],
  ],
  Sage: [
    [0.22, 0.36, 0.27],
    [0.11, 0.19, 0.145],
    [0.9, 0.9, 0.88],
  ],
  Chalk: [
    [0.8, 0.77, 0.7],
    [0.5, 0.42, 0.33],
    [0.98, 0.8, 0.48],
  ],
  Midnight: [
    [0.018, 0.035, 0.1],
    [0.014, 0.02, 0.045],
    [0.62, 0.66, 0.74],
  ],
} as const;
const MATERIALS = [
  { name: 'Shell', roughnessFactor: 0.28, metallicFactor: 0 },
  { name: 'Cushion', roughnessFactor: 0.72, metallicFactor: 0 },
  { name: 'Metal', roughnessFactor: 0.2, metallicFactor: 1 },
];

export type Finish = keyof typeof FINISHES;
export const SWATCHES: Record<Finish, string> = {
  Clay: '#ce6f4b',
  Sage: '#81a28e',
  Chalk: '#e7e3da',
  Midnight: '#243459',
};

const TILT = 0.14;
const oval =
  (x: number, y: number, across: number, down: number): Curve =>
  (along) => [x + across * Math.sin(2 * Math.PI * along), y + down * Math.cos(2 * Math.PI * along)];

/** Puts a part that was turned about y in the right ear's place: oval, facing along x, and leaning in at the bottom. */
const onEar =
  (outline: Curve): Surface =>
  (u, v) => {
    const [x, out, z] = lathe(outline)(u, v);
    const up = -1.2 * x;
    return [0.5 + out * Math.cos(TILT) + up * Math.sin(TILT), 0.5 + up * Math.cos(TILT) - out * Math.sin(TILT), z];
  };

/** A share of the arch over the head, `inset` from its outer face. */
const arch =
  (share: number, inset: number): Curve =>
  (along) => {
    const angle = (2 * along - 1) * share * 1.72;
    return [(0.72 - inset) * Math.sin(angle), 1.26 + (0.7 - inset) * Math.cos(angle)];
  };
const rounded =
  (thickness: number, depth: number, sharpness: number): Curve =>
  (along) => {
    const end = Math.sqrt(Math.max(1 - Math.abs(2 * along - 1) ** sharpness, 1e-4));
    return [thickness * end, depth * end];
  };
/** Spends more rows near the ends, where they curve. */
const eased =
  (surface: Surface): Surface =>
  (u, v) =>
    surface(u, 0.5 - 0.5 * Math.cos(Math.PI * v));

type Part = Parameters<typeof triangulate>[0][number];

function bothSides(...parts: Part[]): Part[] {
  const turned = ([surface, ...counts]: Part): Part => [
    (u, v) => {
      const [x, y, z] = surface(u, v);
      return [-x, y, -z];
    },
    ...counts,
  ];
  return [...parts, ...parts.map(turned)];
}

/** One for each of MATERIALS. */
const makeParts = (): Triangles[] =>
  [
    [
      ...bothSides([
        onEar(spline(0, 0.262, 0.14, 0.258, 0.27, 0.235, 0.355, 0.175, 0.39, 0.09, 0.392, 0, 0.39, -0.01)),
        64,
        24,
      ]),
      [eased(tube(arch(0.93, 0), rounded(0.03, 0.125, 60), 2)), 32, 72] as Part,
    ],
    [
      ...bothSides(
        [onEar(oval(0.29, -0.115, 0.105, 0.112)), 64, 24],
        [onEar(spline(0.39, -0.012, 0.24, -0.06, 0.12, -0.07, 0, -0.07)), 64, 6],
      ),
      [eased(tube(arch(0.66, 0.055), rounded(0.05, 0.108, 14), 1.4)), 24, 56] as Part,
    ],
    bothSides(
      [onEar(oval(0.388, -0.008, 0.012, 0.018)), 64, 10],
      [onEar(spline(0, 0.272, 0.06, 0.272, 0.115, 0.271, 0.128, 0.266, 0.131, 0.25)), 48, 12],
      [tube(spline(0.718, 1.32, 0.716, 1.16, 0.69, 1, 0.655, 0.88), () => [0.02, 0.02]), 16, 12],
      [eased(tube(spline(0.69, 1, 0.675, 0.95, 0.655, 0.88), rounded(0.04, 0.04, 12))), 20, 14],
    ),
  ].map(triangulate);

function packGlb(json: object, binary: Blob): Blob {
  const text = JSON.stringify(json);
  const padded = text.padEnd(4 * Math.ceil(text.length / 4));
  const words = (...values: number[]) => new Uint32Array(values);
  const header = ['glTF', words(2, 28 + padded.length + binary.size)];
  return new Blob([...header, words(padded.length), 'JSON', padded, words(binary.size), 'BIN\0', binary]);
}

/** A GLB file of a pair of headphones, with a material variant for each finish. It stands on y = 0. */
export function makeHeadphones(): Blob {
  const arrays: (Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>)[] = [];
  const [accessors, bufferViews]: [object[], object[]] = [[], []];
  let byteOffset = 0;
  function add(values: number[], type: 'VEC3' | 'SCALAR'): number {
    const isVector = type === 'VEC3';
    const bound = (pick: typeof Math.min) =>
      [0, 1, 2].map((axis) =>
        Math.fround(values.reduce((best, value, at) => (at % 3 === axis ? pick(best, value) : best), values[axis]!)),
      );
    const bufferView = bufferViews.push({ buffer: 0, byteOffset, byteLength: 4 * values.length }) - 1;
    arrays.push(isVector ? new Float32Array(values) : new Uint32Array(values));
    byteOffset += 4 * values.length;
    const layout = isVector
      ? { componentType: 5126, count: values.length / 3, min: bound(Math.min), max: bound(Math.max) }
      : { componentType: 5125, count: values.length };
    return accessors.push({ bufferView, type, ...layout }) - 1;
  }

  const finishes = Object.entries(FINISHES);
  const materials = finishes.flatMap(([, colors]) =>
    MATERIALS.map(({ name, ...factors }, part) => ({
      name,
      pbrMetallicRoughness: { ...factors, baseColorFactor: [...colors[part]!, 1] },
    })),
  );
  const meshes = makeParts().map(({ positions, normals, indices }, part) => {
    const mappings = finishes.map((_, finish) => ({ material: finish * MATERIALS.length + part, variants: [finish] }));
    const attributes = { POSITION: add(positions, 'VEC3'), NORMAL: add(normals, 'VEC3') };
    const extensions = { KHR_materials_variants: { mappings } };
    return { primitives: [{ attributes, indices: add(indices, 'SCALAR'), material: part, extensions }] };
  });
  const json = {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_materials_variants'],
    extensions: { KHR_materials_variants: { variants: finishes.map(([name]) => ({ name })) } },
    scenes: [{ nodes: meshes.map((_, node) => node) }],
    nodes: MATERIALS.map(({ name }, mesh) => ({ name, mesh })),
    buffers: [{ byteLength: byteOffset }],
  };
  return packGlb({ ...json, meshes, materials, accessors, bufferViews }, new Blob(arrays));
}
