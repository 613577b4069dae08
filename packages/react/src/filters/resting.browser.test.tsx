import * as undula from 'undula';
import { expect, it } from 'vitest';
import { makePixels, maxDifference, urlOf } from '../../../../test/pixels.js';
import { show } from '../../../../test/show.js';

const { ImageTexture } = undula;

const INPUT = makePixels(64, 48, (x, y) => [4 * x, 5 * y, (37 * x + 101 * y) % 256, x < 56 ? 255 : 0]);
const NEEDS = { LutFilter: { src: '/fixtures/turn.cube' }, TransformFilter: { rotate: 30 } };

const neutralsOf = ({ props }) =>
  Object.entries<any>(props).flatMap(([prop, { neutral }]) => (neutral === undefined ? [] : [[prop, neutral]]));
const FILTERS = (Object.values(undula) as any[])
  .filter(({ definition }) => definition?.role === 'filter' && neutralsOf(definition).length)
  .map((Filter) => [Filter.definition.name, Filter]);

// A filter that has been in use may stay in its shader at its neutral props, with no switch to skip it.
it.each(FILTERS)('%s gives its input back when it returns to its neutral props', async (name, Filter) => {
  const input = <ImageTexture src={urlOf(INPUT)} />;
  const filtered = (props = {}) => (
    <Filter {...NEEDS[name]} {...props}>
      {input}
    </Filter>
  );
  const plain = await show(input);
  const view = await show(filtered(), { time: 1.5 });
  const rested = await view.update(filtered(Object.fromEntries(neutralsOf(Filter.definition))));
  expect(view.errors).toEqual([]);
  expect(maxDifference(rested, plain.pixels)).toBe(0);
});
