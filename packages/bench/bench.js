import { installLlvmpipe } from '../../tooling/lib/install.js';
import { benchmark } from './src/runner/main.js';
import { readOptions, USAGE } from './src/runner/options.js';

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else {
    if (options.renderer === 'llvmpipe') installLlvmpipe();
    await benchmark(options);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
