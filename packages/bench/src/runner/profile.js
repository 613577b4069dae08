// Says which functions allocate and which take time, from V8's own profilers.
import { SourceMap } from 'node:module';
import { LIBRARY_FOLDER } from './site.js';

/** @import { CDPSession } from 'playwright' */
/** @import { Cost } from '../protocol.js' */

/**
 * @typedef {{ functionName: string, url: string, lineNumber: number, columnNumber: number }} CallFrame
 * @typedef {{ id: number, callFrame: CallFrame, children: CallNode[] }} CallNode
 * @typedef {(frame: CallFrame) => Promise<string>} Locate gives the module that a bundled function came from
 */

/** What V8 allocates for a number that is not a small integer, until it has optimised the function. */
const BOXED_NUMBER_BYTES = 12;
const SAMPLE_MICROSECONDS = 100;
const IN_LIBRARY = new RegExp(`.*/${LIBRARY_FOLDER}[^/]*/`);

/** @type {Map<string, Promise<SourceMap | undefined>>} */
const sourceMaps = new Map();

/** @param {string} url */
async function fetchSourceMap(url) {
  const response = await fetch(`${url}.map`);
  return response.ok ? new SourceMap(await response.json()) : undefined;
}

/** @type {Locate} */
async function locateBySourceMap({ url, lineNumber, columnNumber }) {
  if (!sourceMaps.has(url)) sourceMaps.set(url, fetchSourceMap(url));
  const entry = (await sourceMaps.get(url))?.findEntry(lineNumber, columnNumber);
  return entry && 'originalSource' in entry ? entry.originalSource : url;
}

/**
 * Adds up samples by function, the dearest first. A built-in such as `map` belongs to the module that called it.
 * @param {CallNode} head
 * @param {{ nodeId: number, amount: number, boxed?: boolean }[]} samples
 * @param {Locate} locate
 * @returns {Promise<Cost[]>}
 */
export async function costsOf(head, samples, locate = locateBySourceMap) {
  /** @type {Map<string, Cost>} */
  const byPlace = new Map();
  /** @type {Map<number, Cost>} */
  const byNode = new Map();
  /** @param {CallNode} node @param {{ name: string, file: string }} caller */
  async function visit({ id, callFrame, children }, caller) {
    const name = callFrame.functionName || '(anonymous)';
    const isBundled = callFrame.url.startsWith('http');
    const owner = isBundled ? { name, file: await locate(callFrame) } : caller;
    const file = owner.file.replace(IN_LIBRARY, '').replace(/.*\/(node_modules|packages)\//, '');
    const place = owner.name ? `${file} ${owner.name}${isBundled ? '' : ` > ${name}`}` : name;
    const cost = byPlace.get(place) ?? { place, inUndula: IN_LIBRARY.test(owner.file), amount: 0, boxed: 0 };
    byPlace.set(place, cost);
    byNode.set(id, cost);
    for (const child of children) await visit(child, owner);
  }
  await visit(head, { name: '', file: '' });
  for (const { nodeId, amount, boxed } of samples) {
    const cost = byNode.get(nodeId);
    if (!cost) continue;
    cost.amount += amount;
    if (boxed) cost.boxed += amount;
  }
  return [...byPlace.values()].filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);
}

/**
 * The bytes that each function allocates, collected or not. Every allocation is sampled.
 * @param {CDPSession} session
 * @param {() => Promise<number>} work resolves to the number of frames that share the cost
 */
export async function allocationsDuring(session, work) {
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 1,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const frames = await work();
  const { head, samples } = (await session.send('HeapProfiler.stopSampling')).profile;
  return costsOf(
    head,
    samples.map(({ nodeId, size }) => ({ nodeId, amount: size / frames, boxed: size === BOXED_NUMBER_BYTES })),
  );
}

/**
 * The elapsed milliseconds that the main thread spends in each function itself.
 * @param {CDPSession} session
 * @param {() => Promise<number>} work resolves to the number of frames that share the cost
 */
export async function timesDuring(session, work) {
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await session.send('Profiler.start');
  const frames = await work();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  /** @param {number} id @returns {CallNode[]} */
  const treeAt = (id) => {
    const node = byId.get(id);
    return node ? [{ ...node, children: (node.children ?? []).flatMap(treeAt) }] : [];
  };
  const [head] = treeAt(nodes[0]?.id ?? NaN);
  const timed = samples.map((nodeId, index) => ({ nodeId, amount: (timeDeltas[index + 1] ?? 0) / 1000 / frames }));
  return head ? costsOf(head, timed) : [];
}
