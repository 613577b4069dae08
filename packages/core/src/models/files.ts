import { Problem } from '../errors.js';
import { bytesOfDataUri, type Bytes } from './bytes.js';
import { formatOf, SNIFFED_BYTES } from './formats.js';
import type { Job, Transfer } from './job.js';
import { invalid } from './limits.js';
import type { ModelSource } from './model.js';

/** A file of a model, and the way to those that it names. */
export interface ModelFile {
  /** For messages. */
  readonly name: string;
  readonly bytes: Bytes;
  /** `uri` is percent-encoded, and relative to this file. `size` is its length, where the model declares that. */
  open(uri: string, size?: number): Promise<ModelFile>;
}

const failed = (reason: string, cause?: unknown) => new Problem('load-failed', reason, cause);
const isDataUri = (uri: string) => /^data:/i.test(uri);

/** A query may hold a secret, and errors end up in logs. */
const nameOfUrl = (url: string) => url.replace(/[?#].*/s, '').slice(0, 300);

function embedded(uri: string, open: ModelFile['open']): ModelFile {
  return { name: 'a data URI', bytes: bytesOfDataUri(uri), open };
}

async function readBody(
  body: ReadableStream<Bytes>,
  job: Job,
  transfer: Transfer,
  isCompanion: boolean,
): Promise<Bytes> {
  let reports = isCompanion;
  const reader = body.getReader();
  const chunks: Bytes[] = [];
  for (let read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    job.advance(transfer, transfer.loaded + read.value.length);
    if (chunks.length === 1 && !isCompanion) {
      job.onHead(read.value);
      // A .gltf file is small beside the files that it names, so its own progress says nothing.
      reports = formatOf(read.value) !== 'gltf' || transfer.expected > SNIFFED_BYTES;
    }
    if (reports) job.reportProgress();
  }
  const bytes = new Uint8Array(transfer.loaded);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  job.advance(transfer, bytes.length, bytes.length);
  return bytes;
}

/** Downloads from the first of `urls` that the server accepts. */
async function download(urls: readonly string[], job: Job, size?: number): Promise<ModelFile> {
  const [url = '', ...others] = urls;
  const name = nameOfUrl(url);
  const transfer = { loaded: 0, expected: 0 };
  const { signal, credentials } = job;
  job.advance(transfer, 0, size);
  let response: Response | undefined;
  try {
    response = await fetch(url, { signal, credentials });
    if (!response.ok) throw failed(`${name} gave HTTP status ${response.status}`);
    job.advance(transfer, 0, Math.max(Number(response.headers.get('content-length')) || 0, size ?? 0));
    const bytes = await readBody(response.body ?? new Blob().stream(), job, transfer, size !== undefined);
    // A response that a service worker made has no URL of its own.
    const base = new URL(response.url || url, globalThis.document?.baseURI);
    return { name, bytes, open: (uri, length) => openBeside(base, uri, job, length) };
  } catch (thrown) {
    signal.throwIfAborted();
    job.advance(transfer, 0, 0);
    if (others.length && !response?.ok) return download(others, job, size);
    if (thrown instanceof Problem) throw thrown;
    throw failed(
      response ? `the download of ${name} broke off` : `${name} could not be reached, or does not allow CORS`,
      thrown,
    );
  }
}

async function openBeside(base: URL, uri: string, job: Job, size = 0): Promise<ModelFile> {
  if (isDataUri(uri)) return embedded(uri, (next, length) => openBeside(base, next, job, length));
  let url: URL;
  try {
    url = new URL(uri, base);
  } catch {
    throw failed(`${uri} cannot be found from ${nameOfUrl(base.href)}: pass the model's files together`);
  }
  const urls = [url.href];
  // A token in the model's query may be what opens the files beside it too.
  if (base.search && !url.search && url.origin === base.origin) urls.push(new URL(base.search, url).href);
  return download(urls, job, size);
}

/** The folders and the name of a path, last first, in a form that file systems agree on. */
function stepsOf(path: string): string[] {
  return path.normalize().toLowerCase().split(/[\\/]/).reverse();
}

function decodePath(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

const pathOf = (file: Blob) => (file as File).webkitRelativePath || (file as File).name || 'the file';

/** The file whose path ends most like `path`. A drop often loses the folders, so the name alone will do. */
function closestTo(path: string, files: readonly Blob[]): Blob | undefined {
  const wanted = stepsOf(path);
  let closest: Blob | undefined;
  let mostShared = 0;
  for (const file of files) {
    const steps = stepsOf(pathOf(file));
    const firstOther = steps.findIndex((step, i) => step !== wanted[i]);
    const shared = firstOther < 0 ? steps.length : firstOther;
    if (shared > mostShared) [closest, mostShared] = [file, shared];
  }
  return closest;
}

/** A local file leads only to the files given with it, so opening one never sends a request. */
async function openAmong(uri: string, from: string, files: readonly Blob[], job: Job): Promise<ModelFile> {
  if (isDataUri(uri)) return embedded(uri, (next) => openAmong(next, from, files, job));
  const path = decodePath(uri).replace(/^\.\//, '');
  const file = closestTo(from.replace(/[^/]*$/, '') + path, files);
  if (!file) throw failed(`${path} is not among the given files: pass it together with the model`);
  return readLocal(file, files, job);
}

async function readBlob(blob: Blob, name: string): Promise<Bytes> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (thrown) {
    throw failed(`${name} could not be read`, thrown);
  }
}

async function readLocal(file: Blob, files: readonly Blob[], job: Job): Promise<ModelFile> {
  const name = pathOf(file);
  job.advance({ loaded: 0, expected: 0 }, file.size, file.size);
  return { name, bytes: await readBlob(file, name), open: (uri) => openAmong(uri, name, files, job) };
}

/** Names only set the order in which to look, so that a stray JSON file is not taken for the model. */
async function findModel(files: readonly Blob[]): Promise<Blob> {
  if (files.length === 1) return files[0] as Blob;
  const named = files.filter((file) => /\.(gltf|glb|obj)$/i.test(pathOf(file)));
  for (const file of new Set([...named, ...files])) {
    if (formatOf(await readBlob(file.slice(0, SNIFFED_BYTES), pathOf(file)))) return file;
  }
  if (named[0]) return named[0];
  throw invalid(`none of the ${files.length} given files is a glTF, GLB or OBJ model`);
}

// A file picked in another window is no instance of this one's Blob.
const isBlob = (value: unknown): value is Blob => typeof (value as Blob | undefined)?.arrayBuffer === 'function';

/** The model's own file. */
export async function openModel(src: ModelSource, job: Job): Promise<ModelFile> {
  if (src && (typeof src === 'string' || src instanceof URL)) {
    const url = String(src);
    if (!isDataUri(url)) return download([url], job);
    const file = embedded(url, (uri) => openAmong(uri, '', [], job));
    job.advance({ loaded: 0, expected: 0 }, file.bytes.length, file.bytes.length);
    return file;
  }
  const files: unknown[] = isBlob(src) ? [src] : Array.from((src ?? []) as ArrayLike<unknown>);
  if (!files.length || !files.every(isBlob)) {
    throw new Problem('invalid-prop', 'src must be a URL, a File or a list of Files');
  }
  return readLocal(await findModel(files), files, job);
}
