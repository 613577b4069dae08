import { useEffect, useState } from 'react';
import { EFFECTS } from './catalog.js';
import type { Look } from './look.js';

const STORAGE_KEY = 'undula-playground';
const MOST_UNDOS = 200;
/** Changes to one control that come closer together than this are undone as one. */
const GESTURE_MS = 1000;

interface History {
  past: readonly Look[];
  look: Look;
  future: readonly Look[];
  last?: { control?: string; at: number };
}

/** `control` names what made the change, where that makes many in a row. */
export type ChangeLook = (change: (look: Look) => Look, control?: string) => void;

// A browser may forbid storage, and the playground works without it.
function storedLook(): Look | undefined {
  try {
    return (JSON.parse(sessionStorage[STORAGE_KEY]) as Look).filter(({ name }) => EFFECTS.includes(name));
  } catch {
    return undefined;
  }
}

function store(look: Look): void {
  try {
    sessionStorage[STORAGE_KEY] = JSON.stringify(look, (_, value) => (value instanceof File ? undefined : value));
  } catch {
    // The look then lasts as long as the page.
  }
}

/** The look with its undo history. The tab keeps it through a reload or a visit to another story. */
export function useLook(first: Look) {
  const [history, setHistory] = useState<History>(() => ({ past: [], look: storedLook() ?? first, future: [] }));
  const { past, look, future } = history;
  useEffect(() => store(look), [look]);

  const change: ChangeLook = (edit, control) => {
    const at = performance.now();
    setHistory(({ past, look, last }) => {
      const continues = control && control === last?.control && at - last.at < GESTURE_MS;
      const kept = continues ? past : [...past, look].slice(-MOST_UNDOS);
      return { past: kept, look: edit(look), future: [], last: { control, at } };
    });
  };
  const [before, after] = [past.at(-1), future[0]];
  return {
    look,
    change,
    undo: before && (() => setHistory({ past: past.slice(0, -1), look: before, future: [look, ...future] })),
    redo: after && (() => setHistory({ past: [...past, look], look: after, future: future.slice(1) })),
  };
}
