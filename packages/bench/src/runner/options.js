import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fromRoot, root } from '../../../../tooling/lib/paths.js';

export const USAGE = `npm run bench -- [options]

  --jobs a,b             jobs, or the groups filters, crowds, effects, scenes, one-off and variety (default: all)
  --effects a,b          rows of the effects table, such as BloomFilter (default: all)
  --contenders a,b       undula, undula-live, r3f, postprocessing, pixi, gl-react, hand, drawing, encoder (default: all)
  --library SOURCE       the Undula to measure: a checkout, a dist folder or a commit (default: this checkout)
  --baseline SOURCE      another Undula, measured in the same run as the contenders baseline and baseline-live
  --profile              lists the functions that take time and that allocate
  --renderer NAME        swiftshader (default) or llvmpipe
  --size WxH             canvas size in CSS pixels (default 1280x720)
  --pixel-ratio N        default 1
  --rounds N             interleaved rounds, of which the median counts (default 3, and 1 for variety)
  --seconds N            length of each round's measurement (default 0.5)
  --photo FILE           the photograph to use
  --clip FILE            the video to use
  --peer-sampling NAME   linear (each library's default) or nearest
  --out FOLDER           keeps the screenshots, and every round's figures as JSON
  --record FOLDER        times nothing, and writes a frame of each contender for a real GPU to replay
  --list                 prints the jobs and their contenders
  --help`;

/** npm runs a script in the package's folder, and tells it where it was called from. @param {string} path */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/**
 * @template {string} Choice
 * @param {string} option
 * @param {string} text
 * @param {readonly Choice[]} choices
 */
export function oneOf(option, text, choices) {
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
  if (!choice) throw new Error(`--${option} takes ${choices.join(', ')}; not "${text}".`);
  return choice;
}

/** @param {string} option @param {string} text @param {'number' | 'whole number'} kind */
function positive(option, text, kind) {
  const value = Number(text);
  const isKind = kind === 'number' ? Number.isFinite : Number.isInteger;
  if (!(value > 0 && isKind(value))) throw new Error(`--${option} takes a ${kind} above 0, not "${text}".`);
  return value;
}

/** @param {string} option @param {string} path */
function file(option, path) {
  if (!existsSync(fromCaller(path))) throw new Error(`--${option}: there is no file ${fromCaller(path)}.`);
  return fromCaller(path);
}

/** A folder if there is one of that name, and else a commit. @param {string} text */
const librarySource = (text) => (existsSync(fromCaller(text)) ? fromCaller(text) : text);

/** @param {string[]} args */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      jobs: { type: 'string' },
      effects: { type: 'string' },
      contenders: { type: 'string' },
      library: { type: 'string', default: root },
      baseline: { type: 'string' },
      profile: { type: 'boolean' },
      renderer: { type: 'string', default: 'swiftshader' },
      size: { type: 'string', default: '1280x720' },
      'pixel-ratio': { type: 'string', default: '1' },
      rounds: { type: 'string' },
      seconds: { type: 'string', default: '0.5' },
      photo: { type: 'string', default: fromRoot('stories/media/street.webp') },
      clip: { type: 'string', default: fromRoot('stories/media/clip.mp4') },
      'peer-sampling': { type: 'string', default: 'linear' },
      out: { type: 'string' },
      record: { type: 'string' },
      list: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const size = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(values.size);
  if (!size) throw new Error(`--size takes a width and a height such as 1280x720, not "${values.size}".`);
  return {
    jobs: values.jobs?.split(','),
    effects: values.effects?.split(','),
    contenders: values.contenders?.split(','),
    library: librarySource(values.library),
    baseline: values.baseline && librarySource(values.baseline),
    profile: values.profile,
    renderer: oneOf('renderer', values.renderer, /** @type {const} */ (['swiftshader', 'llvmpipe'])),
    width: Number(size[1]),
    height: Number(size[2]),
    pixelRatio: positive('pixel-ratio', values['pixel-ratio'], 'number'),
    rounds: values.rounds === undefined ? undefined : positive('rounds', values.rounds, 'whole number'),
    seconds: positive('seconds', values.seconds, 'number'),
    photo: file('photo', values.photo),
    clip: file('clip', values.clip),
    peerSampling: oneOf('peer-sampling', values['peer-sampling'], /** @type {const} */ (['linear', 'nearest'])),
    out: values.out && fromCaller(values.out),
    record: values.record && fromCaller(values.record),
    list: values.list,
    help: values.help,
  };
}

/** @typedef {ReturnType<typeof readOptions>} Options */
