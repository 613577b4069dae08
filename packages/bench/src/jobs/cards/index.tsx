import { fasterThanPeers, NEAR_HAND_WRITTEN, type Job } from '../../job.js';
import { grid } from './grid.js';
import { dreiViews, glReactCards, hand, pixiCards } from './others.js';

export default [
  {
    ...grid(8, 6),
    name: 'cards',
    title: '48 cards of 150×110, all changing',
    order: 60,
    contenders: { r3f: dreiViews, pixi: pixiCards, 'gl-react': glReactCards, hand },
    targets: [fasterThanPeers(1.2), NEAR_HAND_WRITTEN],
  },
] satisfies Job[];
