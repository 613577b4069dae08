// Usage: node tooling/setup.js [chromium] [firefox] [webkit] [llvmpipe] [ffmpeg]
import {
  installChromium,
  installDependencies,
  installFfmpeg,
  installFirefox,
  installLlvmpipe,
  installWebkit,
} from './lib/install.js';

const INSTALLERS = new Map([
  ['chromium', installChromium],
  ['firefox', installFirefox],
  ['webkit', installWebkit],
  ['llvmpipe', installLlvmpipe],
  ['ffmpeg', installFfmpeg],
]);

try {
  // Vite and Storybook load ES modules with require().
  if (!process.features.require_module) {
    throw new Error(`The tools need Node 20.19, or 22.12 or later, and this is ${process.version}.`);
  }
  installDependencies();
  for (const name of process.argv.slice(2)) {
    const install = INSTALLERS.get(name);
    if (!install) throw new Error(`Cannot set up "${name}", only ${[...INSTALLERS.keys()].join(', ')}.`);
    await install();
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
