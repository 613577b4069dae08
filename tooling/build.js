import { buildModules } from './build/library.js';
import { fromRoot } from './lib/paths.js';
import { run } from './lib/run.js';

await buildModules(fromRoot('dist'));
run(process.execPath, [fromRoot('node_modules/typescript/bin/tsc'), '--project', 'tsconfig.build.json']);
