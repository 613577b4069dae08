import { StrictMode } from 'react';
import { LutFilter } from 'undula';
import { describe, expect, inject, it } from 'vitest';
import { CHART, chart, drawOn, expectToMap, mapped } from '../../../../../test/color-chart.js';
import { gridRows, gridText, lookupOf } from '../../../../../test/cube-files.js';
import { probeGl, spyOn } from '../../../../../test/gl-probe.js';
import { maxDifference, pixelAt, seededRandom } from '../../../../../test/pixels.js';
import { servedFile } from '../../../../../test/server-client.js';
import { frames, mount, show, sleep, until } from '../../../../../test/show.js';

const fileOf = (text: string, name = 'look.cube') => new File([text], name);
const graded = (src, props = {}) => (
  <LutFilter src={src} {...props}>
    {chart}
  </LutFilter>
);

const invert = (rgb: number[]) => rgb.slice(0, 3).map((c) => 1 - c);
const turn = ([r, g, b]: number[]) => [g, b, r];
const INVERTED = mapped(CHART, invert);
const TURNED = mapped(CHART, turn);
/** The fixture swaps the channels round, as `turn` does. */
const served = (switches = {}) => servedFile('/fixtures/turn.cube', { cors: true, ...switches });

const random = seededRandom(9);
const randomRows = (count: number) =>
  Array.from({ length: count }, () => [0, 0, 0].map(() => random() * 1.4 - 0.2).join(' '));
const FILES = {
  'a 3D table': ['LUT_3D_SIZE 5', ...randomRows(125)],
  'a 3D table with a domain': ['LUT_3D_SIZE 3', 'DOMAIN_MIN -0.5 0.2 0', 'DOMAIN_MAX 1 0.9 4', ...randomRows(27)],
  'a 1D table with a domain': ['LUT_1D_SIZE 9', 'DOMAIN_MIN -1 0.3 0', 'DOMAIN_MAX 2 0.8 1', ...randomRows(9)],
  'the longest 1D table': ['LUT_1D_SIZE 65536', ...randomRows(65536)],
  'a shaper and a 3D table': [
    'LUT_1D_SIZE 4',
    'LUT_1D_INPUT_RANGE -0.1 1.2',
    'LUT_3D_SIZE 3',
    'LUT_3D_INPUT_RANGE -0.2 1.1',
    ...randomRows(4 + 27),
  ],
};

/** A canvas that is ready stays so while another table loads, so this waits for the picture itself. */
const comesToShow = (view, truth) => until(() => maxDifference(view.pixels, truth) < 1);

async function expectLookup(text: string, src: string | File): Promise<void> {
  for (const interpolation of ['trilinear', 'tetrahedral'] as const) {
    await expectToMap(<LutFilter src={src} interpolation={interpolation} />, lookupOf(text, interpolation), 1.5);
  }
}

describe('LutFilter', () => {
  it.each(Object.keys(FILES))('matches a CPU lookup in %s', (name) => {
    const text = FILES[name].join('\n');
    return expectLookup(text, fileOf(text));
  });

  for (const path of inject('dataFiles').filter((name) => name.endsWith('.cube'))) {
    it(`matches a CPU lookup in ${path}`, async () => {
      const url = `/data/${path}`;
      await expectLookup(await (await fetch(url)).text(), url);
    });
  }

  it('mixes by amount, after clamping what the table gives', () =>
    expectToMap(<LutFilter src={fileOf(gridText(2, (rgb) => rgb.map((c) => 3 * c)))} amount={0.5} />, (color) =>
      color.slice(0, 3).map((c) => (c + Math.min(3 * c, 1)) / 2),
    ));

  it('reads a file as Windows saves it', () => {
    const text = `\ufefftitle "x"\n\nlut_3d_size\t2\n${gridRows(2, turn).join('\n').replaceAll(' ', '\t')}`;
    return expectToMap(<LutFilter src={fileOf(text.replaceAll('\n', '\r\n'))} />, turn);
  });

  it('draws a value too large for the GPU as white', async () => {
    const drawn = await drawOn(<LutFilter src={fileOf(gridText(2, () => [1e30, -1e30, 0]))} />, () => [0, 128, 255]);
    expect(pixelAt(drawn, 0, 0)).toEqual([255, 0, 0, 255]);
  });

  it('leaves the picture alone while it has no src', async () => {
    const view = await show(graded(undefined));
    expect(maxDifference(view.pixels, CHART)).toBe(0);
    view.set(graded(new URL(served().url)));
    await comesToShow(view, TURNED);
    expect(maxDifference(await view.update(graded(null)), CHART)).toBe(0);
    expect(view.errors).toEqual([]);
  });

  it('holds the first frame back until the table has come', async () => {
    const view = await show(graded(served({ delay: 200 }).url), { wrapper: StrictMode });
    expect(view.draws).toBe(1);
    expect(maxDifference(view.pixels, TURNED)).toBeLessThan(1);
  });

  it('shares one request and one upload between equal sources', async () => {
    const file = served();
    let tables = 0;
    spyOn(WebGL2RenderingContext.prototype, 'texImage3D', (_, [, , , side]) => (tables += +(side === 3)));
    const view = await show(
      <>
        {chart}
        <LutFilter src={file.url} />
        <LutFilter src={file.url} />
        <LutFilter src={file.url} />
      </>,
    );
    expect(tables).toBe(1);
    expect(maxDifference(view.pixels, CHART)).toBeLessThan(1);
    const other = await show(graded(file.url));
    expect(maxDifference(other.pixels, TURNED)).toBeLessThan(1);
    expect(await file.requests()).toHaveLength(1);
  });

  it('keeps the old look until the new one has come, and links nothing for it', async () => {
    const view = await show(graded(fileOf(gridText(3, invert))));
    const gl = probeGl();
    view.set(graded(served({ delay: 300 }).url));
    view.handle.invalidate();
    await frames(3);
    expect(maxDifference(view.pixels, INVERTED)).toBeLessThan(1);
    await comesToShow(view, TURNED);
    expect(gl.links).toBe(0);
  });

  it.each([{}, { status: 404 }])('never lets a slow old src win: %j', async (switches) => {
    const slow = served({ delay: 150, ...switches });
    const view = mount(graded(slow.url));
    await until(async () => (await slow.requests()).length);
    await view.update(graded(fileOf(gridText(2, invert))));
    await sleep(450);
    expect(maxDifference(await view.settle(), INVERTED)).toBeLessThan(1);
    expect(view.errors).toEqual([]);
  });

  it.each([
    [
      'invalid-file',
      'bad.cube, line 3: "O.5" is not a number',
      () => fileOf('LUT_1D_SIZE 2\n0 0 0\n1 O.5 1', 'bad.cube'),
    ],
    ['limit-exceeded', 'line 1: LUT_3D_SIZE is 130, over the limit of 129', () => fileOf('LUT_3D_SIZE 130\n')],
    ['invalid-file', 'line 1: ', () => '/fixtures/quadrants.png'],
    ['load-failed', 'HTTP status 404', () => served({ status: 404 }).url],
    ['load-failed', 'CORS', () => served({ cors: false }).url],
    ['invalid-prop', 'must be a URL or a File', () => 42],
  ])('reports %s, drops the old look, and recovers: %s', async (code, words, source) => {
    const view = await show(graded(served().url));
    view.set(graded(source()));
    await comesToShow(view, CHART);
    expect(view.errors).toMatchObject([{ code, component: 'LutFilter', message: expect.stringContaining(words) }]);
    expect(view.root.dataset.state).toBe('ready');
    view.set(graded(served().url));
    await comesToShow(view, TURNED);
  });
});
