import { allPasses, type Pass, type Picture, type StepOwner } from './step.js';

/** The pictures that a node is planned from. */
export interface PlanInputs {
  /** Its children, or for a filter with no children, the siblings before it. */
  readonly input: Picture;
  /** The picture in the prop `name`. */
  slot(name: string): Picture;
}

/** The structure of the tree, which is all that the planner sees. It knows no kind of effect. */
export interface PlanNode extends StepOwner {
  readonly children: readonly PlanNode[];
  readonly slots: Readonly<Record<string, readonly PlanNode[]>>;
  /** It is a filter with no children, and takes the siblings before it. */
  readonly adjusts: boolean;
  /**
   * `off`: its input passes through. `resting`: it has been in use, is now neutral, and may stay in its shader so that
   * crossing the neutral value links nothing. `broken`: it cannot be drawn.
   */
  readonly activity: 'on' | 'off' | 'resting' | 'broken';
  readonly definition: { readonly conceals?: boolean };
  readonly behaviour: {
    plan(inputs: PlanInputs): Picture;
    /** Puts the node's picture on what is below it, where plain stacking will not do. */
    compose?(below: Picture, own: Picture): Picture;
  };
}

export function planStack(nodes: readonly PlanNode[], keepResting: boolean): Picture {
  let stack: Picture = [];
  for (const node of nodes) {
    const input = node.adjusts ? stack : planStack(node.children, keepResting);
    const below = node.adjusts ? [] : stack;
    if (node.activity === 'on' || (keepResting && node.activity === 'resting')) {
      const own = node.behaviour.plan({ input, slot: (name) => planStack(node.slots[name] ?? [], keepResting) });
      stack = node.behaviour.compose?.(below, own) ?? [...below, ...own];
    } else {
      // What a filter exists to hide stays hidden when the filter cannot be drawn.
      stack = node.activity === 'broken' && node.definition.conceals ? below : [...below, ...input];
    }
  }
  return stack;
}

/** The pass that draws the children of `root` onto the screen. The passes before it hang from its steps. */
export function plan(root: PlanNode): Pass {
  const lean: Pass = { layers: planStack(root.children, false), owner: root };
  const stable: Pass = { layers: planStack(root.children, true), owner: root };
  return allPasses(stable).size > allPasses(lean).size ? lean : stable;
}
