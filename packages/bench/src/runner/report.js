import { BASELINE, baselineOf, isBaseline, isPeer, nameInJob } from './contenders.js';
import { COPY } from './run-catalogue.js';

/** @import { Cost, Entry, JobSummary, Metrics, Operand, Results, Target } from '../protocol.js' */

const UNDULA = ['undula', 'undula-live'];

/** @type {Record<string, string>} */
const HEADINGS = {
  undula: 'Undula, React props',
  'undula-live': 'Undula, live props',
  baseline: 'Baseline, React props',
  'baseline-live': 'Baseline, live props',
  r3f: 'R3F',
  postprocessing: 'postprocessing',
  pixi: 'Pixi',
  'gl-react': 'gl-react',
  hand: 'By hand',
  drawing: "Undula's drawing alone",
  'hand-drawing': 'Drawing by hand alone',
  encoder: 'Encoder alone',
};

const NOT_RUN = '–';
const PROFILE_ROWS = 40;

/** @param {string} contender */
const heading = (contender) => HEADINGS[contender] ?? contender;

/** NaN for a contender that did not run, or failed. @param {Entry | undefined} entry @param {keyof Metrics} metric */
function median(entry, metric) {
  if (!entry || entry.fault) return NaN;
  const sorted = entry.rounds.map((round) => round[metric] ?? NaN).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** @param {string[][]} rows the first holds the headings */
function table([headings = [], ...rows]) {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/**
 * @param {JobSummary[]} jobs
 * @param {Results} results
 * @param {(entry: Entry) => string} cell
 */
function contenderTable(jobs, results, cell) {
  const present = jobs.flatMap(({ contenders }) => contenders);
  const columns = [...new Set([...Object.keys(HEADINGS), ...present])].filter((name) => present.includes(name));
  const rows = jobs.map(({ name, title }) => [
    title,
    ...columns.map((contender) => {
      const entry = results[name]?.[contender];
      return entry ? cell(entry) : NOT_RUN;
    }),
  ]);
  return rows.length ? table([['Job', ...columns.map(heading)], ...rows]) : '';
}

/** @param {keyof Metrics} metric @param {number} digits @returns {(entry: Entry) => string} */
const figureCell = (metric, digits) => (entry) => (entry.fault ? 'fails' : median(entry, metric).toFixed(digits));

/**
 * @param {Results} results
 * @param {string} jobName
 * @param {Target} target
 * @param {string} driver which of Undula's contenders stands for `undula`
 */
function targetCell(results, jobName, { metric, value, over, atLeast, atMost, boundFor }, driver) {
  /** @param {Operand} operand */
  const figure = ({ who, plus, job = jobName, per = 1 }) => {
    const entries = results[job] ?? {};
    const names = who === 'best peer' ? Object.keys(entries).filter(isPeer) : [who === 'undula' ? driver : who];
    const best = Math.min(...names.map((name) => median(entries[name], metric)).filter(Number.isFinite));
    return (best + (plus ? median(entries[plus], metric) : 0)) / per;
  };
  const [top, bottom] = [figure(value), over ? figure(over) : 1];
  if (!Number.isFinite(top) || !Number.isFinite(bottom)) return NOT_RUN;
  const ratio = (top / bottom).toFixed(2);
  const misses = Number(ratio) < (atLeast ?? -Infinity) || Number(ratio) > (atMost ?? Infinity);
  return `${ratio}${over ? '×' : ''}${misses && (!boundFor || boundFor === nameInJob(driver)) ? ' **miss**' : ''}`;
}

/** @param {Target} target */
function boundText({ over, atLeast, atMost, boundFor }) {
  const bounds = [atLeast === undefined ? [] : `≥ ${atLeast}`, atMost === undefined ? [] : `≤ ${atMost}`].flat();
  const text = bounds.map((bound) => (over ? `${bound}×` : bound)).join(', ');
  return boundFor ? `${text} (${heading(boundFor)})` : text;
}

/** @param {JobSummary[]} jobs @param {Results} results */
function targetTable(jobs, results) {
  const hasBaseline = jobs.some(({ contenders }) => contenders.some(isBaseline));
  const drivers = hasBaseline ? [...UNDULA, ...UNDULA.map(baselineOf)] : UNDULA;
  const rows = jobs.flatMap(({ name, title, targets }) =>
    targets.flatMap((target) => {
      const cells = drivers.map((driver) => targetCell(results, name, target, driver));
      return cells.every((cell) => cell === NOT_RUN) ? [] : [[title, target.label, ...cells, boundText(target)]];
    }),
  );
  return rows.length ? table([['Job', 'Figure', ...drivers.map(heading), 'Target'], ...rows]) : '';
}

/** @param {number} value @param {number} digits */
const shown = (value, digits, unit = '') => (Number.isFinite(value) ? value.toFixed(digits) + unit : NOT_RUN);

/** Its cost, and how like Undula's its picture is. @param {Entry | undefined} entry */
const effectCell = (entry) =>
  entry
    ? [figureCell('cpuMs', 1)(entry), ...entry.verdicts.map(({ decibels }) => `(${decibels.toFixed(0)} dB)`)].join(' ')
    : NOT_RUN;

/**
 * A row for each of Undula's effects.
 * @param {JobSummary} job
 * @param {Record<string, Entry>} entries
 */
function effectTable({ contenders, effects: notes = {} }, entries) {
  const peers = contenders.filter(isPeer);
  const others = contenders.includes(BASELINE) ? [BASELINE, ...peers] : peers;
  /** @param {string} contender @param {string} effect */
  const entryOf = (contender, effect) => entries[contender]?.effects?.[effect];
  const copyMs = median(entryOf('undula', COPY), 'cpuMs');
  const names = new Set(contenders.flatMap((contender) => Object.keys(entries[contender]?.effects ?? {})));
  const rows = [...names].map((effect) => {
    const own = entryOf('undula', effect);
    const ownMs = median(own, 'cpuMs');
    const peerMs = Math.min(...peers.map((peer) => median(entryOf(peer, effect), 'cpuMs')).filter(Number.isFinite));
    return [
      effect,
      effectCell(own),
      shown(ownMs / copyMs, 1, '×'),
      shown(median(own, 'draws'), 0),
      ...others.map((other) => effectCell(entryOf(other, effect))),
      shown(peerMs / ownMs, 2, '×') + (Number((peerMs / ownMs).toFixed(2)) < 1 ? ' **miss**' : ''),
      peers.flatMap((peer) => (notes[peer]?.[effect] ? `${heading(peer)}: ${notes[peer][effect]}` : [])).join('; '),
    ];
  });
  const headings = ['Effect', 'Undula', '÷ copy', 'Draws', ...others.map(heading), 'Best peer ÷ Undula', 'Does less'];
  return rows.length ? table([headings, ...rows]) : '';
}

/** Undula's bytes, those of them that are boxed numbers, and everyone else's. @param {Entry} entry */
function garbageCell(entry) {
  const [own, boxed, other] = /** @type {const} */ (['undulaBytes', 'boxedBytes', 'otherBytes']).map((metric) =>
    shown(median(entry, metric), 0),
  );
  return own === NOT_RUN ? NOT_RUN : `${own} (${boxed}) + ${other}`;
}

/** @param {Cost[]} costs @param {string} unit @param {number} digits */
function costTable(costs, unit, digits) {
  const rows = costs
    .slice(0, PROFILE_ROWS)
    .map(({ place, inUndula, amount, boxed }) => [
      amount.toFixed(digits) + (boxed ? ` (${boxed.toFixed(digits)} boxed)` : ''),
      inUndula ? 'Undula' : '',
      place,
    ]);
  return rows.length ? table([[unit, 'Whose', 'Function'], ...rows]) : [];
}

/** @param {JobSummary[]} jobs @param {Results} results */
function profileTables(jobs, results) {
  return jobs.flatMap(({ name, title }) =>
    Object.entries(results[name] ?? {}).flatMap(([contender, { profile }]) => {
      if (!profile) return [];
      const undulaFirst = (profile.bytes ?? []).toSorted((a, b) => Number(b.inUndula) - Number(a.inUndula));
      const tables = [costTable(profile.times, 'Elapsed ms', 2), costTable(undulaFirst, 'Bytes', 0)].flat();
      return [`#### ${title}: ${heading(contender)}`, ...tables];
    }),
  );
}

/** Why a contender, or any of its effects, has no figures. @param {Entry} entry @returns {string[]} */
export const faultsOf = ({ fault, effects = {} }) => [
  ...(fault ? [fault] : []),
  ...Object.entries(effects).flatMap(([name, effect]) => faultsOf(effect).map((text) => `${name}: ${text}`)),
];

/** The results as Markdown. @param {JobSummary[]} jobs @param {Results} results */
export function report(jobs, results) {
  /** @param {JobSummary['timed']} kind */
  const timed = (kind) => jobs.filter((job) => job.timed === kind);
  /** @param {Entry} entry */
  const match = ({ verdicts }) => verdicts.map(({ decibels }) => decibels.toFixed(0)).join(', ') || 'none';
  const faults = jobs.flatMap(({ name, title }) =>
    Object.entries(results[name] ?? {}).flatMap(([contender, entry]) =>
      faultsOf(entry).map((fault) => `- ${heading(contender)} in "${title}": ${fault}`),
    ),
  );
  const checked = jobs.filter(({ effects }) => !effects);
  const weighed = jobs.filter(({ name }) =>
    Object.values(results[name] ?? {}).some((entry) => garbageCell(entry) !== NOT_RUN),
  );
  const sections = {
    'CPU milliseconds for each frame': contenderTable(timed('frames'), results, figureCell('cpuMs', 1)),
    'Script milliseconds for each frame': contenderTable(timed('frames'), results, figureCell('scriptMs', 2)),
    'Draw calls for each frame': contenderTable(timed('frames'), results, figureCell('draws', 0)),
    "Bytes allocated in each frame: Undula's (boxed numbers among them) + others'": contenderTable(
      weighed,
      results,
      garbageCell,
    ),
    'Milliseconds from mount to first frame': contenderTable(timed('start-up'), results, figureCell('firstFrameMs', 0)),
    'Milliseconds of the longest task': contenderTable(timed('start-up'), results, figureCell('longestTaskMs', 0)),
    'CPU milliseconds for the whole job': contenderTable(timed('whole'), results, figureCell('cpuMs', 0)),
    'Milliseconds until the job is done': contenderTable(timed('whole'), results, figureCell('firstFrameMs', 0)),
    Targets: targetTable(jobs, results),
    'CPU milliseconds for each frame of each effect': timed('each effect')
      .map((job) => effectTable(job, results[job.name] ?? {}))
      .join('\n\n'),
    'Decibels against the CPU reference': contenderTable(checked, results, match),
    Profiles: profileTables(jobs, results).join('\n\n'),
    'Not timed': faults.join('\n'),
  };
  return Object.entries(sections)
    .filter(([, body]) => body)
    .map(([title, body]) => `### ${title}\n\n${body}`)
    .join('\n\n');
}
