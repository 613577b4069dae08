import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../../../tooling/lib/paths.js';
import { attempt } from './run-job.js';

/** @import { Entry, Recording } from '../protocol.js' */

const REPLAYER = fromRoot('packages/bench/src/replay');

/**
 * What `replay.c` includes. The first line starts its row in the table.
 * @param {string} label
 * @param {Recording} recording
 */
const headerOf = (label, { canvas, objects, draws, constants, setUp, frame }) => `// ${label} | ${draws}
enum { WIDTH = ${canvas.width}, HEIGHT = ${canvas.height}, ANTIALIAS = ${+canvas.antialias}, DEPTH = ${+canvas.depth} };
static GLuint objects[${objects}];
${constants}
static void set_up(void) {
${setUp}
}
static void draw_frame(void) {
${frame}
}
`;

/**
 * Writes a steady frame of each contender into `folder`, beside the program that replays them on a GPU.
 * @param {import('./lab.js').Lab} lab
 * @param {import('../protocol.js').JobSummary} job
 * @param {string} folder
 */
export async function recordJob(lab, job, folder) {
  cpSync(REPLAYER, folder, { recursive: true });
  const { width, height, pixelRatio } = job.setting;
  const size = `${width * pixelRatio}x${height * pixelRatio}`;
  for (const contender of job.contenders) {
    /** @type {Entry} */
    const entry = { verdicts: [], rounds: [] };
    await attempt(entry, async () => {
      const header = headerOf(`${job.name} | ${contender} | ${size}`, await lab.record(job, contender));
      writeFileSync(join(folder, `${size}.${job.name}.${contender}.h`), header);
    });
    console.error(`${job.name}, ${contender}: ${entry.fault ?? 'recorded'}`);
  }
}
