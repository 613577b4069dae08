import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { TestProject } from 'vitest/node';
import { dataDir } from '../tooling/lib/paths.js';
import { serveTestFiles } from './server.js';

declare module 'vitest' {
  interface ProvidedContext {
    engine: 'node' | 'jsdom' | 'chromium' | 'firefox' | 'webkit';
    hasData: boolean;
    dataFiles: string[];
    otherOrigin: string;
  }
}

function listFiles(dir: string) {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

export default async function setup(project: TestProject) {
  const server = await serveTestFiles();
  const hasData = existsSync(dataDir);
  project.provide('otherOrigin', server.origin);
  project.provide('hasData', hasData);
  project.provide('dataFiles', hasData ? listFiles(dataDir) : []);
  return server.close;
}
