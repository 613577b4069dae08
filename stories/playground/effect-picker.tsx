import { useEffect, useRef, useState } from 'react';
import { demoLut } from '../kit/demo-lut.js';
import { EFFECTS, GROUPS, summaryOf, titleOf } from './catalog.js';
import { IconButton } from './icon.js';
import { newStep, type Look, type Props } from './look.js';
import { S_CURVE } from './presets.js';
import { Prose } from './prose.js';
import type { Source } from './sources.js';
import { Thumbnail } from './thumbnail.js';

/** For the effects whose defaults leave a picture as it is, or are not what their controls show. */
const FIRST_PROPS: Partial<Record<string, () => Props>> = {
  CurvesFilter: () => ({ rgb: S_CURVE }),
  LutFilter: () => ({ src: demoLut() }),
  TransformFilter: () => ({ rotate: -6, scale: [0.8, 0.8] }),
  WaterFilter: () => ({ rain: 3 }),
};

export const firstStep = (name: string) => newStep(name, FIRST_PROPS[name]?.());

interface EffectPickerProps {
  still: Source['still'];
  /** Runs once the dialog has closed, with the name of the effect if one was chosen. */
  onClose(name?: string): void;
}

export function EffectPicker({ still, onClose }: EffectPickerProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState('');
  const [looks] = useState(() => new Map<string, Look>(EFFECTS.map((name) => [name, [firstStep(name)]])));
  useEffect(() => dialog.current?.showModal(), []);

  const words = query.toLowerCase().split(/\s+/);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const groups = GROUPS.map(({ title, names }) => ({
    title,
    names: names.filter((name) => has(`${name} ${summaryOf(name)} ${title}`)),
  })).filter(({ names }) => names.length);
  const found = groups.flatMap(({ names }) => names);
  const best = found.find((name) => name.toLowerCase().startsWith(words.join(''))) ?? found.find(has) ?? found[0];
  const close = (name = '') => dialog.current?.close(name);

  return (
    <dialog
      ref={dialog}
      className="pg-picker"
      aria-label="Add an effect"
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue || undefined)}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div className="pg-picker-head">
        <input
          type="search"
          aria-label="Search effects"
          placeholder={`Search ${EFFECTS.length} effects`}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !query || !best) return;
            // The key would otherwise press the button that gets the focus back.
            event.preventDefault();
            close(best);
          }}
        />
        <IconButton icon="close" label="Close" onClick={() => close()} />
      </div>
      <div className="pg-picker-list">
        {groups.map(({ title, names }) => (
          <div key={title} role="group" aria-label={title}>
            <h2>{title}</h2>
            {names.map((name) => (
              <button key={name} onClick={() => close(name)}>
                <Thumbnail src={still} look={looks.get(name) as Look} />
                {titleOf(name)}
                <span className="pg-help">
                  <Prose text={summaryOf(name)} />
                </span>
              </button>
            ))}
          </div>
        ))}
        <p role="status" className="caption">
          {!best && `No effect matches “${query}”.`}
        </p>
      </div>
    </dialog>
  );
}
