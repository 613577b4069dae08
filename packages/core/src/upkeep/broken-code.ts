import { Problem } from '../errors.js';
import { logOf } from '../gl/link-log.js';
import type { Program } from '../gl/program.js';
import type { Stage } from '../page/stage.js';
import type { Shader } from '../plan/shader.js';
import type { Step } from '../plan/step.js';
import { equal } from '../props/equal.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';

/** The step, and the place in its own text, that a compiler's log complains about first. */
function locateError({ steps }: Shader, log: string): { step: Step; message: string } {
  const [, source = 0, line, text = log] = /ERROR: (\d+):(\d+): (.*)/.exec(log) ?? [];
  const step = steps[Math.ceil(+source / 2) - 1];
  const place = step ? `line ${line} of its ${+source % 2 ? 'body' : 'helpers'}: ` : '';
  return {
    step: step ?? (steps.at(-1) as Step),
    message: place + text.replace(/'undulaOwnU\d+' :|U\d+\b/g, '').trim(),
  };
}

const goodShapes = new WeakMap<PictureNode, { shape: unknown }>();
/** For each canvas and each name of an effect, the latest definition that was drawn. */
const goodDefinitions = new WeakMap<Stage, Map<string, Definition>>();
/** For each node whose code has failed to link, how it worked out its shape before. */
const repaired = new WeakMap<PictureNode, () => unknown>();
const rememberedPlans = new WeakSet<object>();

/** Notes the code that has been drawn, as the code to go back to. */
export function rememberGoodCode(stage: Stage): void {
  if (!stage.plan || stage.plan !== stage.drawnPlan || rememberedPlans.has(stage.plan)) return;
  rememberedPlans.add(stage.plan);
  const definitions = goodDefinitions.get(stage) ?? new Map<string, Definition>();
  goodDefinitions.set(stage, definitions);
  for (const node of stage.tree.nodes) {
    if (node.activity !== 'on') continue;
    goodShapes.set(node, { shape: node.shape });
    if (!repaired.has(node)) definitions.set(node.definition.name, node.definition);
  }
}

/** Reports GLSL that does not link, and has its node go back to its last good code, or drop out if it has none. */
export function handleLinkFailure(shader: Shader, program: Program): void {
  const { step, message } = locateError(shader, logOf(program));
  const node = (step.owner.actsFor ?? step.owner) as PictureNode;
  const { stage, definition, shape: badShape } = node;
  const good = goodShapes.get(node);
  const problem = new Problem('shader-failed', message);
  node.report(problem);

  // Under hot reload an edited effect is a new definition, and the one before it is the last good one.
  const earlier = goodDefinitions.get(stage)?.get(definition.name);
  const goesBack = !good && !repaired.has(node) && earlier && earlier !== definition;
  if (goesBack) {
    node.stop();
    node.behaviour = earlier.create(node);
    stage.conditionsChanged();
  }
  const { behaviour } = node;
  const shapeNow = repaired.get(node) ?? behaviour.shape?.bind(behaviour) ?? (() => {});
  repaired.set(node, shapeNow);
  if (!goesBack) {
    const fallback = good && !equal(good.shape, badShape) ? good : undefined;
    if (!fallback) node.activity = 'broken';
    behaviour.shape = () => {
      const shape = shapeNow();
      if (!equal(shape, badShape)) return shape;
      if (fallback) return fallback.shape;
      throw problem;
    };
  }
  stage.replan();
  node.touch();
}
