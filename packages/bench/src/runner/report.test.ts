import { expect, test } from 'vitest';
import { withBaseline } from './contenders.js';
import { buildLibrary } from './library.js';
import { readOptions } from './options.js';
import { report } from './report.js';
import { runJob } from './run-job.js';

const speedUp = { label: 'ratio', metric: 'cpuMs', value: { who: 'best peer' }, over: { who: 'undula' }, atLeast: 2 };
const contenders = ['undula', 'undula-live', 'r3f', 'pixi', 'gl-react', 'hand'];
const job: any = { name: 'job', title: 'Job', timed: 'frames', contenders, targets: [speedUp] };

/** Stands in for the browser: each contender has a picture of some quality, and a cost for each round. */
function labWith(decibels: Record<string, number>, costs: Record<string, number[]>) {
  const timed: string[] = [];
  const lab: any = {
    async screenshot(_job: unknown, name: string) {
      if (!(name in decibels)) throw new Error('page.evaluate: Error: no context\n    at stack');
      return name;
    },
    judge: async (_job: unknown, names: string[]) =>
      names.map((name) => [{ what: 'picture', decibels: decibels[name], minDecibels: 45 }]),
    async measure(_job: unknown, name: string) {
      timed.push(name);
      return { cpuMs: costs[name].shift() };
    },
  };
  return { lab, timed };
}

test('only contenders with the right picture are timed, in turns, and their medians make the ratio', async () => {
  const { lab, timed } = labWith(
    { undula: 50, 'undula-live': 50, r3f: 45, pixi: 44.9, hand: NaN },
    { undula: [60, 900, 50], 'undula-live': [40, 1, 45], r3f: [100, 100, 100], pixi: [1, 1, 1], hand: [1, 1, 1] },
  );
  const text = report([job], { job: await runJob(lab, job, { rounds: 3 }) });

  // The last round is left out for r3f, whose first two agree.
  expect(timed.join(' ')).toBe('undula undula-live r3f r3f undula-live undula undula undula-live');
  expect(text).toContain('| Job | 60.0 | 40.0 | 100.0 | fails | fails | fails |');
  expect(text).toContain('| Job | ratio | 1.67× **miss** | 2.50× | ≥ 2× |');
  expect(text).toContain('- Pixi in "Job": Its picture reaches 44.9 dB of 45.0');
  expect(text).toContain('- gl-react in "Job": no context');
});

test('with no peer left there is no ratio to claim', async () => {
  const { lab } = labWith({ undula: 50, hand: 50, r3f: 10 }, { undula: [10], hand: [90] });
  expect(report([job], { job: await runJob(lab, job, { rounds: 1 }) })).not.toContain('ratio');
});

test('a baseline has columns of its own, and is no peer', async () => {
  const compared = withBaseline({ ...job, contenders: ['undula', 'r3f'] });
  const { lab } = labWith({ undula: 50, baseline: 50, r3f: 50 }, { undula: [40], baseline: [80], r3f: [100] });
  const text = report([compared], { job: await runJob(lab, compared, { rounds: 1 }) });
  expect(text).toContain('| Job | 40.0 | 80.0 | 100.0 |');
  expect(text).toContain('| Job | ratio | 2.50× | – | 1.25× **miss** | – | ≥ 2× |');
});

test.each([
  ['no-such-commit', /neither a folder nor a commit/],
  [import.meta.dirname, /holds neither a build of Undula nor its sources/],
])('the library %s is refused with the reason', (source, message) =>
  expect(buildLibrary(source, 'unused')).rejects.toThrow(message),
);

test.each([
  ['--size', '1280', /--size takes a width and a height/],
  ['--rounds', '1.5', /--rounds takes a whole number/],
  ['--seconds', 'soon', /--seconds takes a number/],
  ['--renderer', 'metal', /--renderer takes swiftshader, llvmpipe/],
  ['--photo', 'absent.jpg', /--photo: there is no file/],
])('%s %s is refused with the reason', (option, value, message) => {
  expect(() => readOptions([option, value])).toThrow(message);
});
