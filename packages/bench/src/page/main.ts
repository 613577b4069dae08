import { CHECKED_PHASE, type Catalogue, type Expectation, type Job, type Stage } from '../job.js';
import type { JobSummary, Setting, Verdict } from '../protocol.js';
import { decibelsBetween, loadPicture } from '../reference/picture.js';
import { installProbe } from './probe.js';
import { recordFrame, startRecording } from './recorder.js';
import { animate, counts, hold, mount, rest } from './trial.js';

const USUAL_ROUNDS = 3;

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
  if (job.timed !== 'each effect') {
    const { targets, viewport, scale = 1, rounds = USUAL_ROUNDS } = job;
    const size = { width: Math.round(setting.width * scale), height: Math.round(setting.height * scale) };
    return { ...common, targets, rounds, setting: { ...setting, ...size, ...viewport } };
  }
  const effects = Object.fromEntries(Object.entries(job.contenders).map(([who, shelf]) => [who, shelf.effects]));
  return { ...common, targets: [], rounds: 1, setting, effects };
}

async function prepare<Kind extends Job | Catalogue = Job>({ name, setting }: JobSummary, still: boolean) {
  const job = jobs.find((candidate) => candidate.name === name) as Kind;
  if (setting.transparent) document.body.style.background = 'white';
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
  async record() {
    startRecording();
    await mountPrepared();
    // The first changes may still link a program or make a target.
    for (const phase of [0.25, 0.5]) await hold(phase);
    return recordFrame(() => hold(CHECKED_PHASE));
  },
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
