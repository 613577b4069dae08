import { listen, windowOf, type Cleanup } from '../events.js';
import type { Stage } from '../page/stage.js';
import { clamp } from '../props/check.js';
import type { Rgba } from '../props/schema.js';

/** Hex, or a colour function of plain numbers: no theme can change it. */
const FIXED_COLOR = /^(#|\w+\([\d\s.,%/-]*\)$)/;
const MAX_PROBES = 256;
const MAX_FIXED = 4096;

/** Asking the browser makes it work out styles, so each answer that cannot change is kept. */
const fixedColors = new Map<string, Rgba>();

interface Palette {
  /** An element for each colour that depends on the page, and one under '' for all the others. */
  readonly probes: Map<string, HTMLElement>;
  readonly stopListening: Cleanup;
}

const palettes = new WeakMap<Stage, Palette>();

function paletteOf(stage: Stage): Palette {
  const palette = palettes.get(stage) ?? {
    probes: new Map(),
    stopListening: listen(stage.facade.picture, 'transitionend', (event) => {
      event.stopPropagation();
      stage.mayHaveNewTheme = true;
      stage.wake();
    }),
  };
  palettes.set(stage, palette);
  return palette;
}

/** A probe's transition fires on any change of its colour, whatever the cause, so nothing has to poll. */
function probeFor(stage: Stage, color: string): HTMLElement {
  const { probes } = paletteOf(stage);
  const { picture } = stage.facade;
  let probe = probes.get(color);
  if (!probe) {
    probe = picture.appendChild(picture.ownerDocument.createElement('i'));
    probe.style.cssText = 'position:absolute;forced-color-adjust:none';
    probe.style.setProperty('transition', color ? 'color 1ms' : 'none', 'important');
    probes.set(color, probe);
  }
  for (const [oldest, element] of probes) {
    if (probes.size <= MAX_PROBES) break;
    element.remove();
    probes.delete(oldest);
  }
  return probe;
}

/** Turns a CSS colour into numbers by asking the browser, so that every notation works. */
export function readColor(stage: Stage, color: string): Rgba {
  const isFixed = FIXED_COLOR.test(color);
  if (isFixed && fixedColors.has(color)) return fixedColors.get(color) as Rgba;
  const probe = probeFor(stage, isFixed ? '' : color);
  // A mix in sRGB is always written back as color(srgb r g b / a).
  probe.style.setProperty('color', `color-mix(in srgb, ${color}, ${color})`, 'important');
  const written = windowOf(probe).getComputedStyle(probe).color;
  const [r = 0, g = 0, b = 0, a = 1] = (written.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map((text) => clamp(+text, 0, 1));
  if (fixedColors.size > MAX_FIXED) fixedColors.clear();
  // A canvas that is out of the document has no computed styles.
  if (isFixed && written) fixedColors.set(color, [r, g, b, a]);
  return [r, g, b, a];
}

/** The channels of one colour, or of each of a list in turn. */
export const readColors = (stage: Stage, colors: string | readonly string[]): number[] =>
  [colors].flat().flatMap((color) => readColor(stage, color));

export function dropPalette(stage: Stage): void {
  const palette = palettes.get(stage);
  palette?.stopListening();
  palette?.probes.forEach((probe) => probe.remove());
  palettes.delete(stage);
}
