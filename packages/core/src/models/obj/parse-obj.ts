import type { Bytes } from '../bytes.js';
import { LINES, POINTS, TRIANGLES } from '../geometry.js';
import type { Job } from '../job.js';
import { checkLimit, invalid, tally } from '../limits.js';
import type { DrawMode } from '../model.js';
import { NumberList, TripleSet } from './lists.js';
import { Statements } from './statements.js';

/** In place of an index that a corner does not give. */
export const ABSENT = -1;

const STATEMENTS_BETWEEN_BREATHS = 4096;
const SLASH = 47;
const MINUS = 45;
const ZERO = 48;

/** The elements that share a name, a material and a way of being drawn. */
export interface Batch {
  readonly name: string;
  readonly material: string;
  readonly mode: DrawMode;
  readonly hasNormals: boolean;
  /**
   * Each vertex's position, texture point and normal, by index. A normal below `ABSENT` is one to be worked out:
   * number `ABSENT - 1 - normal` of `smoothed`.
   */
  readonly vertices: TripleSet;
  /** The vertices of each element, end to end. */
  readonly corners: NumberList<Int32Array>;
  /** How many corners each face has. */
  readonly sizes: NumberList<Int32Array>;
}

/** One of the lists that corners point into. */
class Pool extends NumberList<Float64Array> {
  readonly keyword: string;
  readonly size: number;
  /** The highest index in use. It may come before its entry does, so it is checked at the end. */
  highest = { index: 0, line: 0 };

  constructor(keyword: string, size: number) {
    super(Float64Array);
    this.keyword = keyword;
    this.size = size;
  }

  get count(): number {
    return this.length / this.size;
  }
}

/** The statements of an OBJ file, gathered. */
export class ObjData {
  readonly positions = new Pool('v', 3);
  readonly uvs = new Pool('vt', 2);
  readonly normals = new Pool('vn', 3);
  /** As written, for the positions up to the last that has a colour. NaN where one has none. */
  readonly colors = new NumberList(Float32Array);
  /** The pairs of a position and a smoothing group that need a normal. */
  readonly smoothed = new TripleSet();
  readonly batches = new Map<string, Batch>();

  readonly #statements: Statements;
  readonly #pools = [this.positions, this.uvs, this.normals];
  readonly #countTriangles = tally('triangles');
  /** The three indices of each corner of the element that is being read. */
  readonly #element = new NumberList(Int32Array);
  #object = '';
  #group = '';
  #material = '';
  #smoothing = 0;
  #batch?: Batch;

  constructor(bytes: Bytes) {
    this.#statements = new Statements(bytes);
  }

  /** `onLibrary` gets each MTL file as soon as it is named. */
  async parse(job: Job, onLibrary: (path: string) => void): Promise<void> {
    const statements = this.#statements;
    let hasCurves = false;
    for (let keyword, count = 1; (keyword = statements.next()); count++) {
      if (keyword === 'mtllib') {
        // One statement may name several files, and a name may hold spaces.
        for (const path of statements.rest().split(/(?<=\.mtl"?)\s+/i)) if (path) onLibrary(path);
      } else if (keyword === 'surf' || keyword === 'curv') hasCurves = true;
      else this.#read(keyword);
      if (count % STATEMENTS_BETWEEN_BREATHS === 0) await job.breathe();
    }
    for (const { keyword, count, highest } of this.#pools) {
      // Exporters that are told to leave out normals or texture points often still refer to them.
      if (highest.index <= count || (!count && keyword !== 'v')) continue;
      throw statements.error(`it uses ${keyword} number ${highest.index}, but the file has ${count}`, highest.line);
    }
    if (hasCurves) {
      const problem = invalid('its free-form curves and surfaces cannot be drawn: export it as polygons');
      if (!this.batches.size) throw problem;
      job.problems.push(problem);
    }
    if (!this.batches.size) this.#addPointCloud();
  }

  #read(keyword: string): void {
    const statements = this.#statements;
    switch (keyword) {
      case 'v':
        return this.#readPosition();
      case 'vt':
        return this.#readOrZero(this.uvs, 0);
      case 'vn':
        return this.#readOrZero(this.normals);
      case 'f':
      case 'fo':
        return this.#readElement(TRIANGLES);
      case 'l':
        return this.#readElement(LINES);
      case 'p':
        return this.#readElement(POINTS);
      case 's': {
        const group = statements.word();
        this.#smoothing = /^on$/i.test(group) ? 1 : +group | 0;
        return;
      }
      case 'o':
        this.#object = statements.name();
        this.#group = '';
        break;
      case 'g':
        this.#group = statements.name();
        break;
      case 'usemtl':
        this.#material = statements.name();
    }
    this.#batch = undefined;
  }

  #readPosition(): void {
    const { positions, colors } = this;
    const statements = this.#statements;
    for (let k = 0; k < 3; k++) positions.push(statements.number());
    // A lone fourth number is a weight, which only curves use.
    const red = statements.number(NaN);
    const green = Number.isNaN(red) ? NaN : statements.number(NaN);
    if (Number.isNaN(green)) return;
    while (colors.length < positions.length - 3) colors.push(NaN);
    colors.push(red);
    colors.push(green);
    colors.push(statements.number());
  }

  /**
   * Exporters write `nan` or `-1.#IND` for the normal or texture point of a face with no area, which no one will see.
   * `fallback` is for numbers after the first that are left out.
   */
  #readOrZero(pool: Pool, fallback?: number): void {
    const statements = this.#statements;
    const start = pool.length;
    try {
      for (let k = 0; k < pool.size; k++) pool.push(statements.number(k ? fallback : undefined));
    } catch (thrown) {
      if (!/nan|inf/i.test((thrown as Error).message) && !statements.rest().startsWith('#')) throw thrown;
      pool.length = start;
      for (let k = 0; k < pool.size; k++) pool.push(0);
    }
  }

  /** Reads `7`, `7/2`, `7//3` or `7/2/3`. Negative numbers count back from the latest entry. */
  #readCorner(word: string): void {
    let at = 0;
    let isWellFormed = true;
    for (const pool of this.#pools) {
      const isRelative = word.charCodeAt(at) === MINUS;
      if (isRelative) at++;
      let written = 0;
      for (let digit; at < word.length && (digit = word.charCodeAt(at++)) !== SLASH;) {
        isWellFormed &&= digit >= ZERO && digit <= ZERO + 9;
        written = 10 * written + digit - ZERO;
      }
      const index = isRelative ? pool.count - written : written - 1;
      if (!isWellFormed || (index < 0 && (pool === this.positions || (isRelative && pool.count)))) {
        throw this.#statements.error(`"${word.slice(0, 40)}" is not a corner that exists`);
      }
      if (index >= pool.highest.index) {
        pool.highest.index = index + 1;
        pool.highest.line = this.#statements.line;
      }
      this.#element.push(Math.max(index, ABSENT));
    }
  }

  #readElement(written: DrawMode): void {
    const statements = this.#statements;
    const element = this.#element;
    let hasNormals = written === TRIANGLES;
    element.length = 0;
    for (let word; (word = statements.word());) {
      this.#readCorner(word);
      hasNormals &&= element.at(element.length - 1) !== ABSENT;
    }
    const count = element.length / 3;
    if (count < 3 && written === TRIANGLES && statements.isAtEnd) throw statements.error('a face lacks corners');
    if (!count) return;

    // Blender has written loose edges as faces of two corners.
    const mode = count === 1 ? POINTS : count === 2 && written === TRIANGLES ? LINES : written;
    const isFace = mode === TRIANGLES;
    const smooths = isFace && !hasNormals && !!this.#smoothing;
    this.#countTriangles(count - (isFace ? 2 : mode));
    const { vertices, corners, sizes } = this.#batchFor(mode, isFace && (hasNormals || smooths));
    for (let i = 0; i < count; i++) {
      const position = element.at(3 * i);
      let normal = isFace && hasNormals ? element.at(3 * i + 2) : ABSENT;
      if (smooths) normal = ABSENT - 1 - this.smoothed.numberOf(position, this.#smoothing, 0);
      const vertex = vertices.numberOf(position, element.at(3 * i + 1), normal);
      corners.push(vertex);
      if (mode === LINES && i && i < count - 1) corners.push(vertex);
    }
    if (isFace) sizes.push(count);
  }

  #batchFor(mode: DrawMode, hasNormals: boolean): Batch {
    if (this.#batch?.mode === mode && this.#batch.hasNormals === hasNormals) return this.#batch;
    const name = this.#group || this.#object;
    const material = this.#material;
    const key = [name, material, mode, hasNormals].join('\n');
    this.#batch = this.batches.get(key) ?? {
      name,
      material,
      mode,
      hasNormals,
      vertices: new TripleSet(),
      corners: new NumberList(Int32Array),
      sizes: new NumberList(Int32Array),
    };
    checkLimit('parts', this.batches.set(key, this.#batch).size);
    return this.#batch;
  }

  /** Scanners write bare vertices. */
  #addPointCloud(): void {
    const { count } = this.positions;
    if (!count) return;
    this.#countTriangles(count);
    const { vertices, corners } = this.#batchFor(POINTS, false);
    for (let i = 0; i < count; i++) corners.push(vertices.numberOf(i, ABSENT, ABSENT));
  }
}
