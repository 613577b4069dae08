import type { Catalogue, Expectation, Job, Stage } from '../job.js';
import type { JobSummary, Setting, Verdict } from '../protocol.js';
import { decibelsBetween, loadPicture } from '../reference/picture.js';
import { installProbe } from './probe.js';
import { animate, counts, hold, mount, rest } from './trial.js';

/** Not the phase that contenders mount at, so one that ignores updates fails the check. */
const CHECKED_PHASE = 0.75;

const modules = import.meta.glob<(Job | Catalogue)[]>(['../jobs/*.tsx', '../jobs/*/index.tsx'], {
  eager: true,
  import: 'default',
});
const jobs = Object.values(modules)
  .flat()
  .sort((a, b) => a.order - b.order);

let expectations: Expectation[] = [];
let mountPrepared: () => ReturnType<typeof mount>;
let showEffect: (effect: string) => Promise<unknown>;

function summarise(job: Job | Catalogue, setting: Setting): JobSummary {
  const { name, title, timed = 'frames', group = timed === 'frames' ? 'filters' : 'one-off' } = job;
  const common = { name, title, timed, group, contenders: Object.keys(job.contenders) };
  if (job.timed !== 'each effect') return { ...common, targets: job.targets, setting: { ...setting, ...job.viewport } };
  const effects = Object.fromEntries(Object.entries(job.contenders).map(([who, shelf]) => [who, shelf.effects]));
  return { ...common, targets: [], setting, effects };
}

async function prepare<Kind extends Job | Catalogue = Job>({ name, setting }: JobSummary, still: boolean) {
  const job = jobs.find((candidate) => candidate.name === name) as Kind;
  const root = document.body.appendChild(document.createElement('div'));
  const stage: Stage = { ...setting, root, still, sources: await job.sources(setting) };
  return { job, stage };
}

/** What the runner calls. A page serves one trial, or judges one job's screenshots. */
const bench = {
  renderer() {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return gl && info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : 'no WebGL2';
  },
  jobs: (setting: Setting) => jobs.map((job) => summarise(job, setting)),
  async prepare(summary: JobSummary, contender: string, still: boolean) {
    const { job, stage } = await prepare(summary, still);
    mountPrepared = () => mount(job.contenders[contender]!, stage);
  },
  mount: () => mountPrepared(),
  async openShelf(summary: JobSummary, contender: string) {
    const { job, stage } = await prepare<Catalogue>(summary, false);
    const show = await job.contenders[contender]!.open(stage);
    showEffect = (effect) => mount(() => show(effect), stage);
  },
  showEffect: (effect: string) => showEffect(effect),
  holdForCheck: () => hold(CHECKED_PHASE),
  animate,
  counts,
  rest,
  async expect(summary: JobSummary) {
    const { job, stage } = await prepare(summary, true);
    expectations = await job.expect(stage, CHECKED_PHASE);
  },
  async judge(screenshotUrl: string): Promise<Verdict[]> {
    const screenshot = await loadPicture(screenshotUrl);
    return expectations.map(({ what, picture, minDecibels, includes }) => ({
      what,
      minDecibels,
      decibels: decibelsBetween(screenshot, picture, includes),
    }));
  },
  likeness: async (url: string, otherUrl: string) =>
    decibelsBetween(await loadPicture(url), await loadPicture(otherUrl)),
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

installProbe();
window.bench = bench;
