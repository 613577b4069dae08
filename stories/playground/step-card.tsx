import { useId, type DragEvent } from 'react';
import { isMesh, schemaOf, summaryOf, titleOf } from './catalog.js';
import { Control } from './control.js';
import { Icon, IconButton } from './icon.js';
import type { Step } from './look.js';
import { Prose } from './prose.js';

/** The type of the data of a dragged step, which is its id. */
const DRAGGED = 'application/x-undula-step';

interface StepCardProps {
  step: Step;
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
  onEnable(enabled: boolean): void;
  onTune(prop: string, value: unknown): void;
  onUp?(): void;
  onDown?(): void;
  /** Another step was dragged onto this one. */
  onTake(id: string): void;
  onRemove(): void;
}

/** What a mesh shows first. Its pose and its material wait under "More settings". */
const WAVE = ['amplitude', 'frequency', 'speed', 'decay', 'origin', 'lighting', 'trigger'];

function Controls({ step, onTune }: Pick<StepCardProps, 'step' | 'onTune'>) {
  const props = Object.keys(schemaOf(step.name));
  const major = isMesh(step.name) ? WAVE : props.filter((prop) => prop !== 'crossOrigin');
  const minor = props.filter((prop) => !major.includes(prop));
  const control = (prop: string) => (
    <Control key={prop} {...{ step, prop }} onChange={(value) => onTune(prop, value)} />
  );
  return (
    <>
      <p className="pg-help">
        <Prose text={summaryOf(step.name)} />
      </p>
      {major.map(control)}
      {minor.length > 0 && (
        <details>
          <summary>More settings</summary>
          {minor.map(control)}
        </details>
      )}
    </>
  );
}

export function StepCard({ step, isOpen, onOpen, onEnable, onTune, onUp, onDown, onTake, onRemove }: StepCardProps) {
  const body = useId();
  const title = titleOf(step.name);
  const isStep = ({ dataTransfer }: DragEvent) => dataTransfer.types.includes(DRAGGED);
  return (
    <li
      className="pg-step"
      data-step={step.id}
      data-enabled={step.enabled}
      onDragOver={(event) => isStep(event) && event.preventDefault()}
      onDrop={(event) => isStep(event) && onTake(event.dataTransfer.getData(DRAGGED))}
    >
      <div
        className="pg-step-head"
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, step.id)}
      >
        <button className="pg-step-name" aria-expanded={isOpen} aria-controls={body} onClick={() => onOpen(!isOpen)}>
          <Icon name="expand" />
          {title}
        </button>
        <IconButton icon="up" label={`Move ${title} up`} onClick={onUp} />
        <IconButton icon="down" label={`Move ${title} down`} onClick={onDown} />
        <IconButton icon="close" label={`Remove ${title}`} onClick={onRemove} />
        <input
          type="checkbox"
          role="switch"
          aria-label={title}
          checked={step.enabled}
          onChange={({ target }) => onEnable(target.checked)}
        />
      </div>
      <div id={body} role="group" aria-label={`${title} settings`} className="pg-step-body" hidden={!isOpen}>
        {isOpen && <Controls step={step} onTune={onTune} />}
      </div>
    </li>
  );
}
