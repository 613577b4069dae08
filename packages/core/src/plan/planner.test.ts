import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from './apply.js';
import { plan, type PlanNode } from './planner.js';
import { allPasses, fusedSteps, isPass, type Pass, type Picture, type Step } from './step.js';

const RUNS = { seed: 2, numRuns: 500 };

interface Sketch {
  kind: 'texture' | 'generate' | 'color' | 'warp' | 'sample';
  /** A filter without them acts on the siblings before it. */
  children?: Sketch[];
  activity?: PlanNode['activity'];
  conceals?: boolean;
  moving?: boolean;
  cost?: number;
}

type Node = Sketch & PlanNode & { children: Node[] };

const isSource = ({ kind }: Sketch) => kind === 'texture' || kind === 'generate';

let lastId = 0;

function build(sketch: Sketch): Node {
  const { kind, cost, conceals, children } = sketch;
  const step = () => ({ kind, cost, owner: node, body: `${kind}${node.id}` });
  const node = {
    activity: 'on',
    ...sketch,
    id: ++lastId,
    children: (children ?? []).map(build),
    slots: {},
    adjusts: !isSource(sketch) && !children,
    definition: { conceals },
    behaviour: { plan: ({ input }) => (isSource(sketch) ? [step()] : apply(step(), input)) },
  } as unknown as Node;
  return node;
}

const rootOf = (children: Sketch[]) => build({ kind: 'color', children });
const passesOf = (children: Sketch[]) => [...allPasses(plan(rootOf(children)))];
const stepsOf = ({ layers }: Pass) => layers.flatMap((layer) => [...fusedSteps(layer)]);

function trees(...activities: PlanNode['activity'][]) {
  const traits = { activity: fc.constantFrom('on', 'on', ...activities), moving: fc.boolean(), cost: fc.nat(20) };
  return fc.letrec((tie) => ({
    stack: fc.array(fc.oneof({ maxDepth: 4 }, tie('source'), tie('filter')), { minLength: 1, maxLength: 4 }),
    source: fc.record({ ...traits, activity: fc.constant('on'), kind: fc.constantFrom('texture', 'generate') }),
    filter: fc.record({
      ...traits,
      kind: fc.constantFrom('color', 'warp', 'sample'),
      conceals: fc.boolean(),
      children: fc.option(tie('stack'), { nil: undefined, freq: 2 }),
    }),
  })).stack as fc.Arbitrary<Sketch[]>;
}

/** What the one rule says that a tree shows, as a formula for each layer. */
function meaningOf(nodes: readonly Node[]): string[] {
  return nodes.reduce<string[]>((before, node) => {
    const [below, input] = node.adjusts ? [[], before] : [before, meaningOf(node.children)];
    if (node.activity === 'broken' && node.conceals) return below;
    if (node.activity !== 'on') return [...below, ...input];
    return isSource(node) || input.length ? [...below, `${node.kind}${node.id}(${input})`] : below;
  }, []);
}

/** The same for a plan, in which a read of a target stands for what was drawn into it. */
function formulaOf(picture: Picture, isLeftOut = (_: Step) => false): string[] {
  return picture.flatMap((step) => {
    const target = step.samplers?.map?.input;
    if (target && isPass(target)) return formulaOf(target.layers, isLeftOut);
    const input = formulaOf(Object.values(step.reads ?? {}), isLeftOut);
    return isLeftOut(step) ? input : `${step.body}(${input})`;
  });
}

test('a plan shows what its tree means: nothing is reordered, lost or drawn twice', () => {
  const isResting = ({ owner }: Step) => (owner as Node).activity === 'resting';
  const property = fc.property(trees('off', 'broken', 'resting'), (children) => {
    const root = rootOf(children);
    const { layers } = plan(root);
    expect(formulaOf(layers, isResting)).toEqual(meaningOf(root.children));
  });
  fc.assert(property, RUNS);
});

test('only a texture is resampled in the same shader, or a warp by a warp', () => {
  const property = fc.property(trees('off'), (children) => {
    for (const { kind, reads } of passesOf(children).flatMap(stepsOf)) {
      if (kind === 'sample') expect(reads.source.kind).toBe('texture');
      if (kind === 'warp') expect(['texture', 'warp']).toContain(reads.source.kind);
    }
  });
  fc.assert(property, RUNS);
});

test('no pass only copies another, so the last one goes straight to the screen', () => {
  const property = fc.property(trees('off'), (children) => {
    const copies = passesOf(children).filter(({ layers }) => layers.length === 1 && layers[0].samplers?.map);
    expect(copies).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a resting filter never costs a pass', () => {
  const turnedOff = (sketch: Sketch): Sketch => ({
    ...sketch,
    activity: sketch.activity === 'resting' ? 'off' : sketch.activity,
    children: sketch.children?.map(turnedOff),
  });
  const property = fc.property(trees('resting'), (children) => {
    expect(passesOf(children).length).toBeLessThanOrEqual(passesOf(children.map(turnedOff)).length);
  });
  fc.assert(property, RUNS);
});

test('a source, its warps or one convolution, and any run of colour steps are one pass', () => {
  const repeated = (kind: Sketch['kind']) => fc.array(fc.constant({ kind }));
  const middle = fc.oneof(repeated('warp'), fc.constant([{ kind: 'sample' as const }]));
  const property = fc.property(middle, repeated('color'), (resampling, colors) => {
    expect(passesOf([{ kind: 'texture' }, ...resampling, ...colors])).toHaveLength(1);
  });
  fc.assert(property, RUNS);
});

test('a costly still result is kept under a moving colour step, but not under a moving source', () => {
  const chain = (moving: boolean): Sketch[] => [
    { kind: 'texture', moving },
    { kind: 'sample', cost: 81 },
    { kind: 'color', moving: true },
  ];
  expect([passesOf(chain(false)).length, passesOf(chain(true)).length]).toEqual([2, 1]);
});
