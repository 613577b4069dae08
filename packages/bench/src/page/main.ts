import type { Expectation, Job, Stage } from '../job.js';
import type { JobSummary, Setting, Verdict } from '../protocol.js';
import { decibelsBetween, loadPicture } from '../reference/picture.js';
import { installProbe } from './probe.js';
import { animate, counts, hold, mount } from './trial.js';

/** Not the phase that contenders mount at, so one that ignores updates fails the check. */
const CHECKED_PHASE = 0.75;

const modules = import.meta.glob<Job[]>(['../jobs/*.tsx', '../jobs/*/index.tsx'], { eager: true, import: 'default' });
const jobs = Object.values(modules)
  .flat()
  .sort((a, b) => a.order - b.order);

let expectations: Expectation[] = [];

async function prepare({ name, setting }: JobSummary, still: boolean) {
  const job = jobs.find((candidate) => candidate.name === name)!;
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
  jobs: (setting: Setting): JobSummary[] =>
    jobs.map(({ name, title, timed = 'frames', viewport, contenders, targets }) => ({
      name,
      title,
      timed,
      targets,
      setting: { ...setting, ...viewport },
      contenders: Object.keys(contenders),
    })),
  async mount(summary: JobSummary, contender: string, still: boolean) {
    const { job, stage } = await prepare(summary, still);
    return mount(job.contenders[contender]!, stage);
  },
  holdForCheck: () => hold(CHECKED_PHASE),
  animate,
  counts,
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
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

installProbe();
window.bench = bench;
