// Every family of components, on inputs that the engine was not tuned to.
import { fasterThanPeers, NEAR_HAND_WRITTEN, type Job } from '../../job.js';
import { chainJobs } from './chains.js';
import { composingJobs } from './composing.js';
import { trailJob } from './memory.js';
import { meshJobs } from './meshes.js';
import { neighbourhoodJobs } from './neighbourhood.js';
import { shapesJob } from './shapes.js';
import { sourceJobs } from './sources.js';
import { stillJobs } from './stills.js';
import type { Variety } from './variety.js';

const jobs: Variety[] = [
  ...sourceJobs,
  ...chainJobs,
  ...neighbourhoodJobs,
  trailJob,
  ...composingJobs,
  shapesJob,
  ...meshJobs,
  ...stillJobs,
];

export default jobs.map(({ targets = [], ...job }): Job => ({
  ...job,
  order: 400,
  group: 'variety',
  rounds: 1,
  targets: [fasterThanPeers(1), { ...NEAR_HAND_WRITTEN, atMost: undefined }, ...targets],
}));
