import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { isUndula, withBaseline } from './contenders.js';
import { openLab } from './lab.js';
import { oneOf } from './options.js';
import { recordJob } from './record-job.js';
import { faultsOf, report } from './report.js';
import { runCatalogue } from './run-catalogue.js';
import { runJob } from './run-job.js';
import { serveSite } from './site.js';

/** @import { JobSummary, Results } from '../protocol.js' */
/** @import { Options } from './options.js' */

/** @param {JobSummary[]} jobs @param {Options} options */
export function choose(jobs, options) {
  const allJobs = [...new Set([...jobs.map(({ group }) => group), ...jobs.map(({ name }) => name)])];
  const allContenders = [...new Set(jobs.flatMap(({ contenders }) => contenders))];
  const jobNames = options.jobs?.map((name) => oneOf('jobs', name, allJobs)) ?? allJobs;
  const contenders = options.contenders?.map((name) => oneOf('contenders', name, allContenders)) ?? allContenders;
  const chosen = jobs
    .map((job) => ({ ...job, contenders: job.contenders.filter((name) => contenders.includes(name)) }))
    .filter((job) => jobNames.some((name) => name === job.name || name === job.group) && job.contenders.length > 0);
  if (chosen.length === 0) throw new Error('None of those jobs has one of those contenders. See --list.');
  return chosen;
}

/** @param {import('./lab.js').Lab} lab @param {{ photo: string, clip: string }} urls @param {Options} options */
async function runAll(lab, { photo, clip }, options) {
  const { width, height, pixelRatio, peerSampling, rounds, seconds, out } = options;
  const survey = await lab.survey({ width, height, pixelRatio, peerSampling, photo, clip });
  // Chromium falls back to another renderer in silence.
  if (!survey.renderer.toLowerCase().includes(options.renderer)) {
    throw new Error(`The renderer is "${survey.renderer}", not ${options.renderer}. See docs/performance.md.`);
  }
  const jobs = choose(options.baseline ? survey.jobs.map(withBaseline) : survey.jobs, options);
  if (options.list) {
    for (const { group, name, title, contenders } of jobs) {
      console.log(`${group.padEnd(9)}${name.padEnd(16)}${title}: ${contenders.join(', ')}`);
    }
    return;
  }

  if (options.record) {
    for (const job of jobs.filter(({ timed }) => timed === 'frames')) await recordJob(lab, job, options.record);
    return console.log(`Run ${join(options.record, 'replay.sh')} on a machine with a GPU.`);
  }

  if (out) mkdirSync(out, { recursive: true });
  /** @type {Results} */
  const results = {};
  for (const [index, job] of jobs.entries()) {
    console.error(`[${index + 1}/${jobs.length}] ${job.title}`);
    const start = performance.now();
    results[job.name] = await (job.effects ? runCatalogue : runJob)(lab, job, options);
    console.error(`  ${((performance.now() - start) / 1000).toFixed(0)} s`);
    // After each job, so that an interrupted run keeps what it measured.
    if (out) writeFileSync(join(out, 'results.json'), JSON.stringify(results, null, 2));
  }

  console.log(
    `\nChromium ${lab.version} on ${options.renderer}; ${availableParallelism()} cores of ${cpus()[0]?.model}; ` +
      `${width}×${height} at pixel ratio ${pixelRatio}; peers sample ${peerSampling}; ` +
      `median of ${rounds ? `up to ${rounds}` : 'the usual'} rounds of ${seconds} s.\n\n${report(jobs, results)}`,
  );
  const entries = Object.values(results).flatMap((byContender) => Object.entries(byContender));
  if (entries.some(([contender, entry]) => isUndula(contender) && faultsOf(entry).length)) process.exitCode = 1;
}

/** @param {Options} options */
export async function benchmark(options) {
  const site = await serveSite(options);
  let lab;
  try {
    lab = await openLab(site.origin, options);
    await runAll(lab, site, options);
  } finally {
    await lab?.close();
    await site.close();
  }
}
