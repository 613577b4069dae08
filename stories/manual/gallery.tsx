import { useRef, useState } from 'react';
import { WebGLCanvas } from 'undula';
import { EXHIBITS, type Exhibit } from './exhibits.js';
import './gallery.css';

/** Narrower than a story's frame, so that fine patterns can still be seen in a thumbnail. */
const DESIGN_WIDTH = 480;

function Thumbnail({ exhibit, paused, filtered }: { exhibit: Exhibit; paused: boolean; filtered: boolean }) {
  const { name, component, description, picture, original, background, storyUrl, referenceUrl } = exhibit;
  const link = useRef<HTMLAnchorElement>(null);
  return (
    <li>
      <a ref={link} href={storyUrl} target="_top" title={description}>
        <WebGLCanvas designWidth={DESIGN_WIDTH} maxFps={30} paused={paused} background={background} eventSource={link}>
          {filtered ? picture : original}
        </WebGLCanvas>
        {name}
      </a>
      <a href={referenceUrl} target="_top">
        <code>{component}</code>
      </a>
    </li>
  );
}

export function Gallery() {
  const [query, setQuery] = useState('');
  const [paused, setPaused] = useState(false);
  const [filtered, setFiltered] = useState(true);
  const words = query.toLowerCase().split(/\s+/);
  const shown = EXHIBITS.filter(({ group, name, component, description = '' }) =>
    words.every((word) => `${group} ${name} ${component} ${description}`.toLowerCase().includes(word)),
  );
  const groups = [...new Set(shown.map(({ group }) => group))].sort();
  return (
    <div className="gallery">
      <h1>Gallery</h1>
      <p>Every picture here is live. Open one to tune it, or its component&apos;s name for the reference.</p>
      <div className="row gallery-tools">
        <input
          type="search"
          aria-label="Find an effect"
          placeholder="Find an effect"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <button onClick={() => setPaused(!paused)}>{paused ? 'Play' : 'Pause'}</button>
        <button aria-pressed={!filtered} onClick={() => setFiltered(!filtered)}>
          Filters off
        </button>
        <span role="status" className="caption">
          {shown.length} of {EXHIBITS.length}
        </span>
      </div>
      {groups.map((group) => (
        <section key={group}>
          <h2>{group}</h2>
          <ul className="tiles">
            {shown
              .filter((exhibit) => exhibit.group === group)
              .map((exhibit) => (
                <Thumbnail key={exhibit.storyUrl} exhibit={exhibit} paused={paused} filtered={filtered} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
