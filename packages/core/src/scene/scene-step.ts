import type { Picture, Step } from '../plan/step.js';
import type { PictureNode } from '../tree/node.js';
import { sceneDrawer } from './draw/scene-drawer.js';
import { membersAround } from './members.js';
import { Script, type Entry } from './script.js';
import { coversBox } from './solids/solid.js';

/** Two runs of entries, one after the other. Joining them copies nothing, so a thousand meshes plan in linear time. */
type Run = Entry | readonly [Run, Run];

const runs = /* @__PURE__ */ new WeakMap<Step, Run>();

function entriesOf(whole: Run): Entry[] {
  const entries: Entry[] = [];
  for (const waiting = [whole]; waiting.length;) {
    const run = waiting.pop() as Run;
    if ('node' in run) entries.push(run);
    else waiting.push(run[1], run[0]);
  }
  return entries;
}

/** Most steps are joined to a neighbour and never drawn, so nothing is worked out until the planner asks. */
function stepFor(owner: PictureNode, run: Run): Step {
  let script: Script | undefined;
  const scriptOf = () => (script ??= new Script(owner, entriesOf(run)));
  const step: Step = {
    kind: 'custom',
    owner,
    get watches() {
      return scriptOf().watches;
    },
    get samplers() {
      return scriptOf().samplers;
    },
    drawer: (_gpu, _hold, host) => sceneDrawer(scriptOf(), host),
  };
  runs.set(step, run);
  return step;
}

/** The picture of one member of a space, under that space's camera and lights. */
export const sceneStep = (entry: Entry): Picture => [stepFor(entry.node, entry)];

/** Stacks `own` on `below`. Neighbours from one space become one step, and so hide each other by depth. */
export function joinSceneSteps(below: Picture, own: Picture): Picture {
  const [under, over] = [below.at(-1) as Step, own[0] as Step];
  const [first, second] = [runs.get(under), runs.get(over)];
  const spaceOf = ({ owner }: Step) => (coversBox(owner as PictureNode) ? owner : membersAround(owner as PictureNode));
  if (!first || !second || spaceOf(under) !== spaceOf(over)) return [...below, ...own];
  return [...below.slice(0, -1), stepFor(under.owner as PictureNode, [first, second]), ...own.slice(1)];
}
