/** @import { Entry, JobSummary, Metrics, Operand, Results, Target } from '../protocol.js' */

const UNDULA = ['undula', 'undula-live'];

/** @type {Record<string, string>} */
const HEADINGS = {
  undula: 'Undula, React props',
  'undula-live': 'Undula, live props',
  r3f: 'R3F',
  pixi: 'Pixi',
  'gl-react': 'gl-react',
  hand: 'By hand',
};

const NOT_RUN = '–';

/** @param {string} contender */
export const isUndula = (contender) => UNDULA.includes(contender);

/** @param {string} contender */
const isPeer = (contender) => !isUndula(contender) && contender !== 'hand';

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
  const figure = ({ who, job = jobName, per = 1 }) => {
    const entries = results[job] ?? {};
    const names = who === 'best peer' ? Object.keys(entries).filter(isPeer) : [who === 'undula' ? driver : who];
    return Math.min(...names.map((name) => median(entries[name], metric)).filter(Number.isFinite)) / per;
  };
  const [top, bottom] = [figure(value), over ? figure(over) : 1];
  if (!Number.isFinite(top) || !Number.isFinite(bottom)) return NOT_RUN;
  const shown = (top / bottom).toFixed(2);
  const misses = Number(shown) < (atLeast ?? -Infinity) || Number(shown) > (atMost ?? Infinity);
  return `${shown}${over ? '×' : ''}${misses && (boundFor ?? driver) === driver ? ' **miss**' : ''}`;
}

/** @param {Target} target */
function boundText({ over, atLeast, atMost, boundFor }) {
  const bounds = [atLeast === undefined ? [] : `≥ ${atLeast}`, atMost === undefined ? [] : `≤ ${atMost}`].flat();
  const text = bounds.map((bound) => (over ? `${bound}×` : bound)).join(', ');
  return boundFor ? `${text} (${heading(boundFor)})` : text;
}

/** @param {JobSummary[]} jobs @param {Results} results */
function targetTable(jobs, results) {
  const rows = jobs.flatMap(({ name, title, targets }) =>
    targets.flatMap((target) => {
      const cells = UNDULA.map((driver) => targetCell(results, name, target, driver));
      return cells.every((cell) => cell === NOT_RUN) ? [] : [[title, target.label, ...cells, boundText(target)]];
    }),
  );
  return rows.length ? table([['Job', 'Figure', ...UNDULA.map(heading), 'Target'], ...rows]) : '';
}

/** The results as Markdown. @param {JobSummary[]} jobs @param {Results} results */
export function report(jobs, results) {
  /** @param {JobSummary['timed']} kind */
  const timed = (kind) => jobs.filter((job) => job.timed === kind);
  /** @param {Entry} entry */
  const match = ({ verdicts }) => verdicts.map(({ decibels }) => decibels.toFixed(0)).join(', ') || 'none';
  const faults = jobs.flatMap(({ name, title }) =>
    Object.entries(results[name] ?? {}).flatMap(([contender, { fault }]) =>
      fault ? [`- ${heading(contender)} in "${title}": ${fault}`] : [],
    ),
  );
  const sections = {
    'CPU milliseconds for each frame': contenderTable(timed('frames'), results, figureCell('cpuMs', 1)),
    'Milliseconds from mount to first frame': contenderTable(timed('start-up'), results, figureCell('firstFrameMs', 0)),
    Targets: targetTable(jobs, results),
    'Decibels against the CPU reference': contenderTable(jobs, results, match),
    'Not timed': faults.join('\n'),
  };
  return Object.entries(sections)
    .filter(([, body]) => body)
    .map(([title, body]) => `### ${title}\n\n${body}`)
    .join('\n\n');
}
