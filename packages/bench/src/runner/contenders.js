// What a contender's name says about it.

/** The folder of the site, and the start of the contenders' names, for the build that `--baseline` names. */
export const BASELINE = 'baseline';

/** @param {string} contender */
export const isUndula = (contender) => contender.startsWith('undula');

/** @param {string} contender */
export const isBaseline = (contender) => contender.startsWith(BASELINE);

/** @param {string} contender */
export const isPeer = (contender) => !isUndula(contender) && !isBaseline(contender) && contender !== 'hand';

/** The contender that does the same on the baseline's build. @param {string} contender one of Undula's */
export const baselineOf = (contender) => contender.replace(/^undula/, BASELINE);

/** The name that a job gives the contender. @param {string} contender */
export const nameInJob = (contender) => (isBaseline(contender) ? contender.replace(BASELINE, 'undula') : contender);

/** @param {import('../protocol.js').JobSummary} job @returns {import('../protocol.js').JobSummary} */
export const withBaseline = (job) => ({
  ...job,
  contenders: job.contenders.flatMap((name) => (isUndula(name) ? [name, baselineOf(name)] : name)),
  effects: job.effects && { ...job.effects, [BASELINE]: job.effects.undula ?? {} },
});
