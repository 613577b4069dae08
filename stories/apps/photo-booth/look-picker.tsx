import type { ReactNode } from 'react';
import { WebGLCanvas } from 'undula';
import { DESIGN_WIDTH, LOOKS, type Look } from './looks.js';

interface LookPickerProps {
  picture: ReactNode;
  value: Look;
  onChange(look: Look): void;
}

export function LookPicker({ picture, value, onChange }: LookPickerProps) {
  return (
    <fieldset className="booth-looks">
      <legend className="app-label">Look</legend>
      {(Object.keys(LOOKS) as Look[]).map((look) => (
        <label key={look}>
          <input
            type="radio"
            name="look"
            className="covering-input"
            checked={look === value}
            onChange={() => onChange(look)}
          />
          <WebGLCanvas designWidth={DESIGN_WIDTH} maxFps={15}>
            {LOOKS[look](picture)}
          </WebGLCanvas>
          {look}
        </label>
      ))}
    </fieldset>
  );
}
