import { Problem } from '../errors.js';
import { assemble } from './assemble.js';
import { openModel } from './files.js';
import { describeUnknown, formatOf } from './formats.js';
import { readGltf } from './gltf/read-gltf.js';
import { Job } from './job.js';
import { invalid } from './limits.js';
import type { LoadModelOptions, Model, ModelSource } from './model.js';
import { importObjReader, importReadersFor } from './readers.js';

async function read(src: ModelSource, job: Job): Promise<Model> {
  const file = await openModel(src, job);
  const format = formatOf(file.bytes);
  if (!format) throw invalid(`${file.name} ${describeUnknown(file.bytes)}`);
  try {
    const reader = format === 'obj' ? (await importObjReader()).readObj : readGltf;
    return await assemble(await reader(file, job), job);
  } catch (thrown) {
    // The readers check numbers and references. JSON of the wrong shape fails wherever it is first touched.
    const { code, message, cause } =
      thrown instanceof Problem ? thrown : invalid(`it is malformed (${thrown})`, thrown);
    throw new Problem(code, `${file.name}: ${message}`, cause);
  }
}

/** Loads a glTF, GLB or OBJ model. It rejects with a `Problem`, or with the reason of an aborted `signal`. */
export async function loadModel(src: ModelSource, options: LoadModelOptions = {}): Promise<Model> {
  const { signal } = options;
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stop = () => controller.abort();
  signal?.addEventListener('abort', stop);
  try {
    const job = new Job(options, controller.signal, importReadersFor);
    const model = await read(src, job);
    signal?.throwIfAborted();
    job.reportProgress(true);
    return model;
  } catch (thrown) {
    signal?.throwIfAborted();
    throw thrown;
  } finally {
    // After a failure, the other downloads are of no use.
    stop();
    signal?.removeEventListener('abort', stop);
  }
}
