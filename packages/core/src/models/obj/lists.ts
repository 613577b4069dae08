/** A typed array that grows. */
export class NumberList<Values extends Float32Array | Float64Array | Int32Array> {
  /** Longer than `length`, and replaced as the list grows. */
  values: Values;
  length = 0;
  readonly #Type: new (length: number) => Values;

  constructor(Type: new (length: number) => Values) {
    this.#Type = Type;
    this.values = new Type(12);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.#Type(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  at(index: number): number {
    return this.values[index] as number;
  }
}

/** Numbers each different triple of integers in the order of first sight. A Map would need a string for each. */
export class TripleSet {
  /** The triples, end to end. */
  readonly triples = new NumberList(Int32Array);
  /** An open hash table, at most half full, of each triple's number plus 1. */
  #slots = new Int32Array(16);

  get size(): number {
    return this.triples.length / 3;
  }

  numberOf(a: number, b: number, c: number): number {
    const slot = this.#find(a, b, c);
    const known = this.#slots[slot] as number;
    if (known) return known - 1;
    this.triples.push(a);
    this.triples.push(b);
    this.triples.push(c);
    this.#slots[slot] = this.size;
    if (2 * this.size > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** The slot that holds the triple, or the empty one where it belongs. */
  #find(a: number, b: number, c: number): number {
    const slots = this.#slots;
    const { values } = this.triples;
    const hash = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77) + Math.imul(c, 0xc2b2ae3d);
    const mask = slots.length - 1;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * ((slots[slot] as number) - 1);
      if (at < 0 || (values[at] === a && values[at + 1] === b && values[at + 2] === c)) return slot;
    }
  }

  #grow(): void {
    const { triples } = this;
    this.#slots = new Int32Array(4 * this.#slots.length);
    for (let at = 0; at < triples.length; at += 3) {
      this.#slots[this.#find(triples.at(at), triples.at(at + 1), triples.at(at + 2))] = at / 3 + 1;
    }
  }
}
