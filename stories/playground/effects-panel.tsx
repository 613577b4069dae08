import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { titleOf } from './catalog.js';
import { EffectPicker, firstStep } from './effect-picker.js';
import { Icon, IconButton } from './icon.js';
import { moved, type Step } from './look.js';
import type { Source } from './sources.js';
import { StepCard } from './step-card.js';
import type { useLook } from './use-look.js';

interface EffectsPanelProps {
  history: ReturnType<typeof useLook>;
  still: Source['still'];
  openId: string | undefined;
  onOpen(id: string | undefined): void;
  onTune(step: Step, prop: string, value: unknown): void;
}

export function EffectsPanel({ history, still, openId, onOpen, onTune }: EffectsPanelProps) {
  const { look, change, undo, redo } = history;
  const panel = useRef<HTMLElement>(null);
  const [isPicking, setPicking] = useState(false);
  const [news, setNews] = useState('');

  const focusOn = (step?: Step) =>
    panel.current?.querySelector<HTMLElement>(step ? `[data-step="${step.id}"] button` : '.pg-add')?.focus();

  function add(name?: string) {
    setPicking(false);
    if (!name) return;
    const step = firstStep(name);
    flushSync(() => {
      change((old) => [...old, step]);
      onOpen(step.id);
    });
    focusOn(step);
  }

  function move(from: number, to: number) {
    const step = look[from];
    if (!step || from === to) return;
    change((old) => moved(old, from, to));
    setNews(`${titleOf(step.name)} is now ${to + 1} of ${look.length}.`);
  }

  function remove(step: Step, index: number) {
    focusOn(look[index + 1] ?? look[index - 1]);
    change((old) => old.filter(({ id }) => id !== step.id));
    setNews(`Removed ${titleOf(step.name)}.`);
  }

  return (
    <section ref={panel} className="pg-card pg-effects" aria-label="Effects">
      <div className="pg-card-head">
        <h2>Effects</h2>
        <IconButton icon="undo" label="Undo" onClick={undo} />
        <IconButton icon="redo" label="Redo" onClick={redo} />
        <button className="pg-add" aria-haspopup="dialog" onClick={() => setPicking(true)}>
          <Icon name="add" /> Add effect
        </button>
      </div>
      {!look.length && <p className="pg-empty">Add an effect or start from a look. Effects apply from the top down.</p>}
      <ol>
        {look.map((step, index) => (
          <StepCard
            key={step.id}
            step={step}
            isOpen={step.id === openId}
            onOpen={(isOpen) => onOpen(isOpen ? step.id : undefined)}
            onEnable={(enabled) => change((old) => old.map((it) => (it.id === step.id ? { ...it, enabled } : it)))}
            onTune={(prop, value) => onTune(step, prop, value)}
            onUp={index > 0 ? () => move(index, index - 1) : undefined}
            onDown={index < look.length - 1 ? () => move(index, index + 1) : undefined}
            onTake={(taken) => move(look.map(({ id }) => id).indexOf(taken), index)}
            onRemove={() => remove(step, index)}
          />
        ))}
      </ol>
      <p role="status" className="pg-unseen">
        {news}
      </p>
      {isPicking && <EffectPicker still={still} onClose={add} />}
    </section>
  );
}
