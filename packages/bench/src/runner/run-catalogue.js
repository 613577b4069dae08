import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oneOf } from './options.js';
import { attempt } from './run-job.js';

/** @import { Entry, JobSummary } from '../protocol.js' */

/** The row that every contender has, with no effect on the photo. */
export const COPY = 'Plain copy';
/** Its trails lie exactly under a photo that stands still. */
const LOOKS_LIKE_THE_COPY = [COPY, 'TrailFilter'];

/** The copy divides every figure, so it is timed at the start, in the middle and at the end. @param {string[]} names */
function amongCopies(names) {
  const others = names.filter((name) => name !== COPY);
  return [COPY, ...others.toSpliced(others.length >> 1, 0, COPY), COPY];
}

/**
 * Times each effect once, on one page for each contender. An effect that leaves the page blank or the photo as it is
 * has no figures, and a peer's picture is compared with Undula's.
 * @param {import('./lab.js').Lab} lab
 * @param {JobSummary} job
 * @param {{ effects?: string[], out?: string }} options
 * @returns {Promise<Record<string, Entry>>}
 */
export async function runCatalogue(lab, job, { effects: wanted, out }) {
  const allNames = Object.keys(job.effects?.undula ?? {});
  const chosen = wanted?.map((name) => oneOf('effects', name, allNames)) ?? allNames;
  /** @type {Record<string, Entry>} */
  const entries = {};
  /** @type {Map<string, Buffer>} */
  const undulaPictures = new Map();

  for (const contender of job.contenders) {
    /** @type {Record<string, Entry>} */
    const effects = {};
    const names = chosen.filter((name) => job.effects?.[contender]?.[name] !== undefined);
    const pictures = contender === 'undula' ? undulaPictures : new Map();

    /** @param {import('./lab.js').OpenShelf} shelf @param {string} name @param {Entry} effect */
    const measure = async (shelf, name, effect) => {
      const { metrics, png } = await shelf.measure(name);
      if (out) writeFileSync(join(out, `${job.name}.${name.replace(/\W+/g, '-')}.${contender}.png`), png);
      pictures.set(name, png);
      if (png.equals(shelf.blank)) throw new Error('It draws nothing');
      if (!LOOKS_LIKE_THE_COPY.includes(name) && pictures.get(COPY)?.equals(png)) throw new Error('It changes nothing');
      effect.rounds.push(metrics);
      const own = contender !== 'undula' && undulaPictures.get(name);
      if (own) effect.verdicts = [{ what: 'likeness', decibels: await shelf.likeness(png, own), minDecibels: 0 }];
    };

    await attempt((entries[contender] = { verdicts: [], rounds: [], effects }), () =>
      lab.withShelf(job, contender, async (shelf) => {
        for (const name of contender === 'undula' ? amongCopies(names) : new Set([COPY, ...names])) {
          const effect = (effects[name] ??= { verdicts: [], rounds: [] });
          await attempt(effect, () => measure(shelf, name, effect));
        }
      }),
    );
  }
  return entries;
}
