import { listen, windowOf, type Cleanup } from '../events.js';
import { clamp } from './check.js';
import type { Rgba } from './schema.js';
import { SIGNAL, type Signals } from './signals.js';

/** Hex, or a colour function of plain numbers: no theme can change it. */
const FIXED_COLOR = /^(#|\w+\([\d\s.,%/-]*\)$)/;
const MAX_PROBES = 256;

/** Turns CSS colours into numbers by asking the browser, so that every notation works. */
export class Palette {
  readonly #probes = new Map<string, HTMLElement>();
  readonly #host: HTMLElement;
  readonly #signals: Signals;
  #stopListening?: Cleanup;
  readonly #onTheme: () => void;

  constructor(host: HTMLElement, signals: Signals, onTheme: () => void) {
    this.#host = host;
    this.#signals = signals;
    this.#onTheme = onTheme;
  }

  read(color: string): Rgba {
    const fixed = FIXED_COLOR.test(color);
    if (!fixed) this.#signals.reads |= SIGNAL.theme;
    const probe = this.#probe(fixed ? '' : color);
    // A mix in sRGB is always written back as color(srgb r g b / a).
    probe.style.setProperty('color', `color-mix(in srgb, ${color}, ${color})`, 'important');
    const numbers =
      windowOf(probe)
        .getComputedStyle(probe)
        .color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
    const [r = 0, g = 0, b = 0, a = 1] = numbers.map((text) => clamp(+text, 0, 1));
    return [r, g, b, a];
  }

  /** A colour that depends on the page keeps an element whose transition fires on any change, whatever its cause. */
  #probe(color: string): HTMLElement {
    let probe = this.#probes.get(color);
    if (!probe) {
      probe = this.#host.ownerDocument.createElement('i');
      probe.style.cssText = `position:absolute;forced-color-adjust:none;transition:${color ? 'color 1ms' : 'none'}!important`;
      this.#host.append(probe);
      this.#probes.set(color, probe);
      if (this.#probes.size > MAX_PROBES) this.#drop(this.#probes.keys().next().value as string);
      this.#stopListening ??= listen(this.#host, 'transitionend', (event) => {
        event.stopPropagation();
        this.#signals.changed |= SIGNAL.theme;
        this.#onTheme();
      });
    }
    return probe;
  }

  #drop(color: string): void {
    this.#probes.get(color)?.remove();
    this.#probes.delete(color);
  }

  dispose(): void {
    this.#stopListening?.();
    for (const color of this.#probes.keys()) this.#drop(color);
  }
}
