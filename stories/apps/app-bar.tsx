import { useSyncExternalStore, type ReactNode } from 'react';
import './app.css';

const DARK_SYSTEM = '(prefers-color-scheme: dark)';

function onThemeChange(listener: () => void) {
  const observer = new MutationObserver(listener);
  const system = matchMedia(DARK_SYSTEM);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', listener);
  return () => {
    observer.disconnect();
    system.removeEventListener('change', listener);
  };
}

function isPageDark() {
  const { theme } = document.documentElement.dataset;
  return theme === 'dark' || (theme !== 'light' && matchMedia(DARK_SYSTEM).matches);
}

function ThemeSwitch() {
  const isDark = useSyncExternalStore(onThemeChange, isPageDark);
  return (
    <button
      className="theme-switch"
      role="switch"
      aria-label="Dark mode"
      aria-checked={isDark}
      onClick={() => (document.documentElement.dataset.theme = isDark ? 'light' : 'dark')}
    >
      <svg aria-hidden viewBox="0 0 20 20" width="18" height="18">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" strokeWidth="1.8" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}

/** The bar across the top of an app: its name, its own controls, and the switch for dark mode. */
export function AppBar({ title, children }: { title: ReactNode; children?: ReactNode }) {
  return (
    <header className="app-bar">
      <div className="app-name">
        <svg aria-hidden viewBox="0 0 28 28" width="28" height="28" fill="none" stroke="currentColor">
          <circle cx="14" cy="14" r="2" strokeWidth="4" />
          <circle cx="14" cy="14" r="8" strokeWidth="2" opacity="0.7" />
          <circle cx="14" cy="14" r="12.5" strokeWidth="1.5" opacity="0.35" />
        </svg>
        {title}
      </div>
      <div className="app-actions">{children}</div>
      <ThemeSwitch />
    </header>
  );
}
