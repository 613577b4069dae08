import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';

/** A rectangle of whole pixels, without its right and bottom edges. */
interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past this many changes between two frames, they are uploaded as the one rectangle around them. */
const MAX_CHANGES = 256;

const sizeOf = ({ left, top, right, bottom }: Area) => (right - left) * (bottom - top);

const around = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Straight-alpha RGBA bytes that remember which parts have changed. They outlive any context. */
export class PixelGrid implements Media {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  version = 0;
  /** Every change after the version `#changesSince`. */
  #changes: { area: Area; version: number }[] = [];
  #changesSince = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.data = new Uint8ClampedArray(width * height * 4);
  }

  fill(x: number, y: number, width: number, height: number, color: ArrayLike<number>): void {
    const pixel = new Uint32Array(Uint8ClampedArray.from(color).buffer)[0] as number;
    const pixels = new Uint32Array(this.data.buffer);
    this.#change(x, y, width, height, (row, left, right) =>
      pixels.fill(pixel, row * this.width + left, row * this.width + right),
    );
  }

  /** Copies in `bytes`, which are `height` rows of `width` pixels. `x` and `y` are whole. */
  write(x: number, y: number, width: number, height: number, bytes: Uint8ClampedArray): void {
    this.#change(x, y, width, height, (row, left, right) => {
      const start = ((row - y) * width + left - x) * 4;
      this.data.set(bytes.subarray(start, start + (right - left) * 4), (row * this.width + left) * 4);
    });
  }

  #change(
    x: number,
    y: number,
    width: number,
    height: number,
    each: (row: number, left: number, right: number) => void,
  ) {
    const edges = (from: number, length: number, limit: number) =>
      [Math.min(from, from + length), Math.max(from, from + length)].map((edge) =>
        Math.min(Math.max(Math.round(edge), 0), limit),
      ) as [number, number];
    const [left, right] = edges(x, width, this.width);
    const [top, bottom] = edges(y, height, this.height);
    if (left === right || top === bottom) return;
    for (let row = top; row < bottom; row++) each(row, left, right);

    const changes = this.#changes;
    changes.push({ area: { left, top, right, bottom }, version: ++this.version });
    if (changes.length > MAX_CHANGES)
      this.#changes = [{ area: changes.map(({ area }) => area).reduce(around), version: this.version }];
  }

  upload({ gl, maxSize }: Gpu, held: number | undefined): number {
    const { width, height, data } = this;
    if (Math.max(width, height) > maxSize) throw new RangeError(`this GPU takes at most ${maxSize} pixels a side`);
    const areas = this.#changes.filter(({ version }) => version > (held ?? 0)).map(({ area }) => area);
    const isMostOfIt = areas.reduce((sum, area) => sum + sizeOf(area), 0) >= width * height;

    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    if (held === undefined || held < this.#changesSince || isMostOfIt) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    } else {
      for (const area of areas) {
        const { left, top, right, bottom } = area;
        const bytes = this.#copyOf(area);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, right - left, bottom - top, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      }
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    this.#changes = [];
    this.#changesSince = this.version;
    return data.length;
  }

  #copyOf(area: Area): Uint8ClampedArray {
    const bytes = new Uint8ClampedArray(sizeOf(area) * 4);
    const rowLength = (area.right - area.left) * 4;
    for (let row = area.top; row < area.bottom; row++) {
      const start = (row * this.width + area.left) * 4;
      bytes.set(this.data.subarray(start, start + rowLength), (row - area.top) * rowLength);
    }
    return bytes;
  }
}
