import type { ButtonHTMLAttributes } from 'react';

const PATHS = {
  add: 'M12 5v14M5 12h14',
  camera: 'M4 8h3l2-3h6l2 3h3v11H4zM9 13a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  close: 'M6 6l12 12M18 6L6 18',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  compare: 'M12 3v18M8 6H4v12h4M16 6h4v12h-4',
  down: 'M12 5v14M6 13l6 6 6-6',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  expand: 'M9 6l6 6-6 6',
  file: 'M12 16V5M7 10l5-5 5 5M5 20h14',
  pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
  play: 'M8 5l11 7-11 7z',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  reset: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14',
  split: 'M9 8l-4 4 4 4M15 8l4 4-4 4',
  undo: 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  up: 'M12 19V5M6 11l6-6 6 6',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="pg-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

/** With no `onClick` it is dimmed but not disabled, since a disabled button would lose the keyboard's focus. */
export function IconButton({ icon, label, ...props }: IconButtonProps) {
  return (
    <button className="pg-icon-button" aria-label={label} title={label} aria-disabled={!props.onClick} {...props}>
      <Icon name={icon} />
    </button>
  );
}
