const BLOCK_SECONDS = 0.015;
/** Either way, which covers one period of a deep voice. */
const REACH_SECONDS = 0.007;
/** Likeness is judged on every so many frames. */
const STRIDE = 4;
/** Times are rounded, so pieces that are this many frames apart still join. */
const JOIN_FRAMES = 64;

/**
 * Changes the speed of interleaved sound and keeps its pitch, as a `<video>` does. Each block of the output comes from
 * about its own time in the input, at the place that best continues the block before, and fades in from that one.
 */
export class Stretcher {
  readonly #channels: number;
  readonly #rate: number;
  readonly #block: number;
  readonly #reach: number;
  /** The input from frame `#first` up to frame `#end`. */
  #input = new Float32Array();
  #first = 0;
  #end = 0;
  /** The frame of the input that follows the last block. */
  #sequel = 0;
  #written = 0;

  constructor(channels: number, sampleRate: number, rate: number) {
    this.#channels = channels;
    this.#rate = rate;
    this.#block = Math.round(BLOCK_SECONDS * sampleRate);
    this.#reach = Math.round(REACH_SECONDS * sampleRate);
  }

  /** Takes input that starts at frame `at`, and gives the next of the output. A gap is silence. */
  add(data: Float32Array, at: number): Float32Array {
    const channels = this.#channels;
    const start = at - this.#end > JOIN_FRAMES ? at : this.#end;
    const first = Math.max(this.#first, Math.min(this.#sequel, this.#due - this.#reach));
    const input = new Float32Array((start - first) * channels + data.length);
    input.set(this.#input.subarray((first - this.#first) * channels));
    input.set(data, (start - first) * channels);
    [this.#input, this.#first, this.#end] = [input, first, start + data.length / channels];
    return this.#write(() => Math.max(this.#due + this.#reach, this.#sequel) + this.#block <= this.#end);
  }

  /** Gives the rest of the output. */
  finish(): Float32Array {
    const total = Math.round(this.#end / this.#rate);
    const left = Math.max(0, total - this.#written);
    return this.#write(() => this.#written < total).slice(0, left * this.#channels);
  }

  /** Where the next block would start in the input, for its middle to be exactly on time. */
  get #due(): number {
    return Math.max(0, Math.round((this.#written + this.#block / 2) * this.#rate - this.#block / 2));
  }

  #levelAt(frame: number, channel: number): number {
    return this.#input[(frame - this.#first) * this.#channels + channel] ?? 0;
  }

  #unlikeness(start: number): number {
    let sum = 0;
    for (let frame = 0; frame < this.#block; frame += STRIDE) {
      for (let channel = 0; channel < this.#channels; channel++) {
        sum += (this.#levelAt(start + frame, channel) - this.#levelAt(this.#sequel + frame, channel)) ** 2;
      }
    }
    return sum;
  }

  #bestStart(): number {
    const due = this.#due;
    let [best, least] = [due, this.#unlikeness(due)];
    for (let start = Math.max(0, due - this.#reach); start <= due + this.#reach; start += 2) {
      const unlikeness = this.#unlikeness(start);
      if (unlikeness < least) [best, least] = [start, unlikeness];
    }
    return best;
  }

  #write(canGoOn: () => boolean): Float32Array {
    const output: number[] = [];
    for (; canGoOn(); this.#written += this.#block) {
      const start = this.#bestStart();
      for (let frame = 0; frame < this.#block; frame++) {
        for (let channel = 0; channel < this.#channels; channel++) {
          const old = this.#levelAt(this.#sequel + frame, channel);
          output.push(old + ((this.#levelAt(start + frame, channel) - old) * frame) / this.#block);
        }
      }
      this.#sequel = start + this.#block;
    }
    return new Float32Array(output);
  }
}
