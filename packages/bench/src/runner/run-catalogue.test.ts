import { expect, test } from 'vitest';
import { choose } from './main.js';
import { readOptions } from './options.js';
import { report } from './report.js';
import { COPY, runCatalogue } from './run-catalogue.js';

/** By contender and effect: the picture that it shows, and its cost each time that it is timed. */
const shelves = () => ({
  undula: {
    [COPY]: ['photo', 10, 90, 20],
    Fast: ['a', 30],
    Slow: ['b', 80],
    Idle: ['photo', 1],
    Dark: ['blank', 1],
  },
  pixi: { [COPY]: ['photo', 25], Fast: ['a', 60], Slow: ['c', 40] },
});
const effects = {
  undula: { [COPY]: '', Fast: '', Slow: '', Idle: '', Dark: '' },
  pixi: { [COPY]: '', Fast: '', Slow: 'one read' },
};
const job: any = {
  name: 'all',
  title: 'All',
  timed: 'each effect',
  contenders: ['undula', 'pixi'],
  targets: [],
  effects,
};

async function reportOf(options = {}) {
  const shown = shelves();
  const lab: any = {
    withShelf: (_job, contender, work) =>
      work({
        blank: Buffer.from('blank'),
        async measure(name) {
          const [cpuMs] = shown[contender][name].splice(1, 1);
          return { png: Buffer.from(shown[contender][name][0]), metrics: { cpuMs, draws: 1 } };
        },
        likeness: async (png, other) => (png.equals(other) ? 99 : 12),
      }),
  };
  return report([job], { all: await runCatalogue(lab, job, options) });
}

test('each effect is set against the median copy and its best peer, unless it shows nothing', async () => {
  const text = await reportOf();
  expect(text).toContain('| Fast | 30.0 | 1.5× | 1 | 60.0 (99 dB) | 2.00× |  |');
  expect(text).toContain('| Slow | 80.0 | 4.0× | 1 | 40.0 (12 dB) | 0.50× **miss** | Pixi: one read |');
  expect(text).toContain('Idle: It changes nothing');
  expect(text).toContain('Dark: It draws nothing');
});

test('--effects picks rows in any letter case, and refuses an unknown one', async () => {
  const text = await reportOf({ effects: ['fast'] });
  expect(text).toContain('| Fast |');
  expect(text).not.toContain('Slow');
  await expect(reportOf({ effects: ['quick'] })).rejects.toThrow(/--effects takes .*Fast/);
});

test('--jobs takes groups beside jobs', () => {
  const jobs: any = ['a one', 'b one', 'c two', 'd two'].map((text) => {
    const [name, group] = text.split(' ');
    return { name, group, contenders: ['undula'] };
  });
  expect(choose(jobs, readOptions(['--jobs', 'one,d'])).map(({ name }) => name)).toEqual(['a', 'b', 'd']);
});
