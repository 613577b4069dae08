import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './tools.mjs';

const RELEASE = 'trixie';
const CACHE = join(tmpdir(), 'undula-media');

/** Points apt at RELEASE on this machine's Debian mirror, with lists of its own so that the system's stay untouched. */
function prepareApt() {
  const [mirror] = String(run('apt-get', ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian'])).split('\n');
  if (!mirror) throw new Error('apt knows no Debian mirror. Run this on Debian, after `apt-get update`.');
  const sources = join(CACHE, 'sources.list');
  const lists = join(CACHE, 'lists');
  mkdirSync(join(lists, 'partial'), { recursive: true });
  writeFileSync(sources, `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} ${RELEASE} main\n`);
  const options = [
    `-oDir::Etc::SourceList=${sources}`,
    '-oDir::Etc::SourceParts=-',
    `-oDir::State::Lists=${lists}`,
    `-oDir::Cache=${CACHE}`,
  ];
  run('apt-get', [options, 'update']);
  return options;
}

/** Downloads and unpacks a Debian package without installing it, and returns the folder that holds its files. */
export function unpack(name, version) {
  const folder = join(CACHE, `${name}-${version}`);
  if (existsSync(folder)) return folder;
  run('apt-get', [prepareApt(), 'download', `${name}=${version}`], { cwd: CACHE });
  const archive = readdirSync(CACHE).find((file) => file.startsWith(`${name}_${version}_`));
  run('dpkg', ['-x', archive, folder], { cwd: CACHE });
  return folder;
}
