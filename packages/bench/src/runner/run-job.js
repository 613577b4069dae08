import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameInJob } from './contenders.js';

/** @import { Cost, Entry, JobSummary } from '../protocol.js' */

/** Rounds that are within this ratio of each other agree. */
const AGREEMENT = 1.05;

/**
 * Whether two or more rounds all agree. One more could not take their median outside them.
 * @param {Entry} entry
 * @param {JobSummary} job
 */
function isSettled({ rounds }, { timed }) {
  const figures = rounds.map((round) => round[timed === 'start-up' ? 'firstFrameMs' : 'cpuMs'] ?? NaN);
  return figures.length > 1 && Math.max(...figures) <= AGREEMENT * Math.min(...figures);
}

/**
 * A contender that throws loses its own figures, and the run goes on.
 * @param {Entry} entry
 * @param {() => Promise<unknown>} work
 */
export async function attempt(entry, work) {
  try {
    await work();
  } catch (error) {
    const [firstLine] = (error instanceof Error ? error.message : String(error)).split('\n');
    entry.fault = firstLine?.replace(/^page\.\w+: (Error: )?/, '') || 'An error with no message';
  }
}

/** @param {Cost[]} costs */
function garbageIn(costs) {
  /** @param {boolean} inUndula @param {'amount' | 'boxed'} part */
  const total = (inUndula, part) => costs.reduce((sum, cost) => sum + (cost.inUndula === inUndula ? cost[part] : 0), 0);
  return { undulaBytes: total(true, 'amount'), boxedBytes: total(true, 'boxed'), otherBytes: total(false, 'amount') };
}

/** @param {JobSummary} job @param {string} contender */
const hasGarbageTarget = ({ targets }, contender) =>
  targets.some(({ metric, boundFor }) => metric === 'undulaBytes' && boundFor === nameInJob(contender));

/**
 * Checks every contender's picture, then times those that passed, taking turns so that a slow spell falls on all.
 * @param {import('./lab.js').Lab} lab
 * @param {JobSummary} job
 * @param {{ rounds?: number, out?: string, profile?: boolean }} options
 * @returns {Promise<Record<string, Entry>>}
 */
export async function runJob(lab, job, { rounds = job.rounds, out, profile }) {
  /** @type {[string, Entry][]} */
  const entries = job.contenders.map((contender) => [contender, { verdicts: [], rounds: [] }]);

  /** @type {Map<Entry, Buffer>} */
  const screenshots = new Map();
  for (const [contender, entry] of entries) {
    await attempt(entry, async () => {
      const png = await lab.screenshot(job, contender);
      screenshots.set(entry, png);
      if (out) writeFileSync(join(out, `${job.name}.${contender}.png`), png);
    });
  }

  const judged = screenshots.size ? await lab.judge(job, [...screenshots.values()]) : [];
  for (const [index, entry] of [...screenshots.keys()].entries()) {
    entry.verdicts = judged[index] ?? [];
    const failed = entry.verdicts.find(({ decibels, minDecibels }) => !(decibels >= minDecibels));
    if (!failed) continue;
    entry.fault = `Its ${failed.what} reaches ${failed.decibels.toFixed(1)} dB of ${failed.minDecibels.toFixed(1)}`;
  }

  for (let round = 0; round < (job.timed === 'rest' ? 1 : rounds); round++) {
    for (const [contender, entry] of round % 2 ? entries.toReversed() : entries) {
      if (entry.fault || (round === rounds - 1 && isSettled(entry, job))) continue;
      await attempt(entry, async () => entry.rounds.push(await lab.measure(job, contender)));
    }
  }

  for (const [contender, entry] of entries) {
    if (entry.fault || !(profile || hasGarbageTarget(job, contender))) continue;
    await attempt(entry, async () => {
      const found = await lab.profile(job, contender);
      if (profile) entry.profile = found;
      for (const round of entry.rounds) Object.assign(round, found.bytes && garbageIn(found.bytes));
    });
  }
  return Object.fromEntries(entries);
}
