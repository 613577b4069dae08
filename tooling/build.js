import { buildDeclarations } from './build/declarations.js';
import { buildModules } from './build/library.js';
import { fromRoot } from './lib/paths.js';

await buildModules(fromRoot('dist'));
buildDeclarations(fromRoot('tsconfig.build.json'));
