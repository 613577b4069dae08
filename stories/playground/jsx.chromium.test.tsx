import fc from 'fast-check';
import { cloneElement, isValidElement, type ReactElement } from 'react';
import { describe, expect, it, onTestFinished } from 'vitest';
import { commands } from 'vitest/browser';
import { maxDifference } from '../../test/pixels.js';
import { draw } from '../../test/show.js';
import { sliderOf } from '../kit/controls.js';
import { EFFECTS, schemaOf } from './catalog.js';
import { jsxOf } from './jsx.js';
import { DESIGN_WIDTH, newStep, type Look } from './look.js';
import { MAPS, pictureOf } from './picture.js';
import { PRESETS } from './presets.js';
import { tagFor } from './sources.js';

const SEED = 6;
const PHOTO = '/media/cutout.webp';
const LUT = new File([await (await fetch('/fixtures/turn.cube')).blob()], 'grade #2 "final".cube');
const AWKWARD = [
  'a"b\'c`${x}`.png',
  '{alert(1)} </script> <b>.png',
  '&amp; &#65; 100%?#.png',
  'back\\slash\\n\\u0041.png',
  ' two  spaces\n  and\ta\r\nbreak ',
  'é 写真 🌊 \u2028\u202e\u00a0\0.png',
];

/** Has Vite compile each module, as a user's project would, and gives the element that each returns. */
function compile(modules: string[]): Promise<ReactElement<any>[]> {
  const one = async (code: string) => {
    const path = `.cache/copied-${crypto.randomUUID()}.tsx`;
    await commands.writeFile(path, code);
    onTestFinished(() => commands.removeFile(path));
    return (await import(/* @vite-ignore */ `/${path}`)).Picture();
  };
  return Promise.all(modules.map(one));
}

/** Stands for the user's site, which has `files` at its root. */
function served(node: any, files: Record<string, unknown>): any {
  if (Array.isArray(node))
    return node.map((child, key) => served(isValidElement(child) ? cloneElement(child, { key }) : child, files));
  if (!isValidElement<any>(node)) return node;
  const props = Object.entries(node.props).map(([name, value]: [string, any]) => {
    if (name !== 'src') return [name, served(value, files)];
    const fileName = decodeURIComponent(new URL(value, location.href).pathname.slice(1));
    return [name, fileName in files ? files[fileName] : `/media/${fileName}`];
  });
  return cloneElement(node, Object.fromEntries(props));
}

const between = (min: number, max: number) => fc.integer({ min: 0, max: 30 }).map((n) => min + ((max - min) * n) / 30);
const listOf = <T,>(item: fc.Arbitrary<T>, length: number) => fc.array(item, { minLength: length, maxLength: length });
const curve = listOf(between(0, 1), 3).map((outputs) => outputs.map((output, at) => [at / 2, output]));

const DATA = {
  kernel: fc.oneof(fc.constantFrom('sharpen', 'emboss'), listOf(listOf(between(-1, 2), 3), 3)),
  matrix: listOf(listOf(between(-0.2, 1), 5), 4),
  src: fc.constant(LUT),
  characters: fc.constantFrom(...AWKWARD),
  fontFamily: fc.constantFrom('"DejaVu Sans", serif', 'monospace'),
};

function valueFor(prop: string, spec: any): fc.Arbitrary<unknown> {
  const slider = sliderOf(spec);
  if (slider) return between(slider.min, slider.max).map(slider.step >= 1 ? Math.round : Number);
  if (spec.type === 'point') return listOf(between(0.2, 1), 2);
  if (spec.type === 'vector') return listOf(between(0.4, 0.9), 3);
  if (spec.type === 'color') return fc.constantFrom('#f80', 'teal', 'rgb(10 200 90 / 60%)');
  if (spec.type === 'boolean') return fc.boolean();
  if (spec.type === 'enum') return fc.constantFrom(...spec.options);
  if (spec.type === 'picture') return fc.constantFrom(...Object.keys(MAPS));
  return DATA[prop] ?? curve;
}

function stepOf(name: string) {
  const values = Object.entries(schemaOf(name)).map(([prop, spec]) => [prop, valueFor(prop, spec)]);
  return fc
    .tuple(fc.record(Object.fromEntries(values), { requiredKeys: [] }), fc.nat(5))
    .map(([props, roll]) => ({ ...newStep(name, props), enabled: roll > 0 }));
}

/** Random stacks of three, which between them hold every effect. */
function randomLooks(): Look[] {
  const names = [...EFFECTS, 'RippleMesh', 'RippleMesh', 'RippleMesh'];
  const stacks = fc
    .shuffledSubarray(names, { minLength: names.length })
    .chain((order) => fc.tuple(...order.map(stepOf)));
  const [steps] = fc.sample(stacks, { seed: SEED, numRuns: 1 });
  return Array.from({ length: Math.ceil(steps.length / 3) }, (_, at) => steps.slice(3 * at, 3 * at + 3));
}

describe('copied JSX', () => {
  it('compiles for random stacks, and draws the same pixels', async () => {
    const looks = randomLooks();
    const names = looks.map((_, at) => AWKWARD[at % AWKWARD.length]);
    const sources = names.map((name) => tagFor('image', name, PHOTO));
    const codes = looks.map((look, at) => jsxOf(sources[at], names[at], look));
    const pictures = new Set<string>();

    for (const [at, copied] of (await compile(codes)).entries()) {
      const { children, ...props } = served(copied, { [names[at]]: PHOTO, [LUT.name]: LUT }).props;
      const size = { width: 48, height: 32, time: 0.7 };
      const shown = await draw(pictureOf(sources[at], looks[at]), { ...size, designWidth: DESIGN_WIDTH });
      const pasted = await draw(children, { ...size, ...props });
      expect(props.alt).toBe(names[at]);
      expect(maxDifference(shown, pasted), codes[at]).toBe(0);
      pictures.add(shown.data.join());
    }
    expect(pictures.size).toBeGreaterThan(0.8 * looks.length);
  }, 60_000);

  it('keeps any text as text', async () => {
    const texts = [...AWKWARD, ...fc.sample(fc.string({ unit: 'binary', minLength: 1 }), { seed: SEED, numRuns: 6 })];
    const ascii = (characters: string) => newStep('AsciiFilter', { characters });
    const code = jsxOf(tagFor('image', 'a.png', PHOTO), '', texts.map(ascii));
    const [copied] = await compile([code]);
    expect(copied.props.children.slice(1).map(({ props }) => props.characters)).toEqual(texts);
    expect(code).not.toMatch(/<\/script|[\u2028\u202e]/);
  });

  it('imports just what it uses, and gives no prop its default', () => {
    const defaults = (name: string) =>
      Object.entries(schemaOf(name)).map(([prop, spec]) => [prop, structuredClone(spec.default)]);
    const plain = EFFECTS.map((name) => newStep(name, Object.fromEntries(defaults(name))));
    const source = tagFor('image', 'a.png', PHOTO);
    expect(jsxOf(source, 'A', plain).match(/\w+(?==)/g)).toEqual(['alt', 'designWidth', 'src']);

    for (const look of [...randomLooks(), ...Object.values(PRESETS)]) {
      const [imports, body] = jsxOf(source, 'A', look).split("from 'undula'");
      expect(imports.match(/\b[A-Z]\w+/g)).toEqual([...new Set(body.match(/(?<=<)\w+/g))].sort());
    }
  });
});
