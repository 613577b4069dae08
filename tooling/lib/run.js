import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './paths.js';

/**
 * Runs a program to its end, by default in the repository's root, and throws if it fails.
 * With `stdio: 'pipe'` it is silent, and the error carries its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, ...options, encoding: 'utf8' });
  if (result.status === 0) return result.stdout;
  const details = [result.error?.message, result.stdout, result.stderr].filter(Boolean);
  throw new Error([`"${program} ${args.join(' ')}" failed.`, ...details].join('\n'));
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts a program that serves HTTP on a free loopback port, and waits until it answers.
 * It ends on `close`, or with this process.
 * @param {string} program
 * @param {(port: number) => string[]} argsFor
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function startServer(program, argsFor, options) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const child = spawn(program, argsFor(port), { stdio: 'ignore', ...options });
  await once(child, 'spawn');
  child.unref();
  const close = () => void child.kill();
  process.once('exit', close);
  const deadline = Date.now() + 60_000;
  while (!(await fetch(origin, { method: 'HEAD' }).catch(() => undefined))) {
    if (child.exitCode !== null || Date.now() > deadline) throw new Error(`${program} did not start serving.`);
    await sleep(100);
  }
  return { origin, port, close };
}
