import { useEffect, useEffectEvent, useState } from 'react';

/** Counts whole seconds down, then calls `onZero`. `left` is undefined while it is not counting. */
export function useCountdown(onZero: () => void) {
  const [left, setLeft] = useState<number>();
  const finish = useEffectEvent(onZero);
  useEffect(() => {
    if (left === undefined) return;
    const timer = setTimeout(() => {
      setLeft(left > 1 ? left - 1 : undefined);
      if (left === 1) finish();
    }, 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return {
    left,
    start: (seconds: number) => (seconds > 0 ? setLeft(seconds) : onZero()),
    cancel: () => setLeft(undefined),
  };
}
