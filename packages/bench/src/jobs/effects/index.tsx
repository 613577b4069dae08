import type { Catalogue } from '../../job.js';
import { effectSources } from './inputs.js';
import { pixiShelf } from './pixi.js';
import { postprocessingShelf } from './postprocessing.js';
import { undulaShelf } from './undula.js';

export default [
  {
    name: 'effects',
    title: 'Every filter and generated texture',
    order: 70,
    group: 'effects',
    timed: 'each effect',
    sources: effectSources,
    contenders: { undula: undulaShelf, postprocessing: postprocessingShelf, pixi: pixiShelf },
  },
] satisfies Catalogue[];
