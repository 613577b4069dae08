import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files that are dropped or pasted anywhere on the page, since a browser leaves the page for a file that misses.
 * Returns whether one is being dragged over it.
 */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      addEventListener(type, listener, { signal: listening.signal });
    const receive = (event: Event, data: DataTransfer | null) => {
      setOver(false);
      if (!data?.files.length) return;
      event.preventDefault();
      take([...data.files]);
    };
    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
    on('drop', (event) => receive(event, event.dataTransfer));
    on('paste', (event) => receive(event, event.clipboardData));
    return () => listening.abort();
  }, []);

  return isOver;
}
