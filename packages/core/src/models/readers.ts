import { Problem } from '../errors.js';
import { textOf, type Bytes } from './bytes.js';
import { formatOf, SNIFFED_BYTES } from './formats.js';

/** A lazy chunk of our own, whose failure is not the model's. */
const chunk = <Module>(name: string, module: Promise<Module>): Promise<Module> =>
  module.catch((thrown: unknown) => {
    throw new Problem('load-failed', `the script of the ${name} could not be loaded`, thrown);
  });

export const importObjReader = () => chunk('OBJ reader', import('./obj/read-obj.js'));
export const importDraco = () => chunk('Draco decoder', import('./gltf/draco.js'));
export const importMeshopt = () => chunk('meshopt decoder', import('./gltf/meshopt.js'));

/** Starts to fetch the code for a file that begins with `head`, so that the two download side by side. */
export function importReadersFor(head: Bytes): void {
  const text = textOf(head.subarray(0, SNIFFED_BYTES));
  // Whatever comes to need the code reports a failure to load.
  void Promise.allSettled([
    formatOf(head) === 'obj' && importObjReader(),
    text.includes('"KHR_draco_mesh_compression"') && importDraco(),
    text.includes('_meshopt_compression"') && importMeshopt(),
  ]);
}
