import { useState } from 'react';
import { AppBar } from '../app-bar.js';
import { Hero } from './hero.js';
import './product-page.css';
import { Reveal } from './reveal.js';
import { Soundscapes } from './soundscapes.js';
import { Viewer } from './viewer.js';

export function ProductPage() {
  const [inBag, setInBag] = useState(0);
  return (
    <div className="shop">
      <AppBar title="Undula">
        <nav aria-label="Sections">
          {['Design', 'Quiet', 'Soundscapes'].map((section) => (
            <a key={section} href={`#${section.toLowerCase()}`} target="_self">
              {section}
            </a>
          ))}
          <span className="shop-bag">
            Bag <b>{inBag}</b>
          </span>
        </nav>
      </AppBar>
      <main>
        <Hero />
        <Viewer onAdd={() => setInBag(inBag + 1)} />
        <Reveal />
        <Soundscapes />
      </main>
      <footer className="caption">This shop is a demonstration. The product is made up, and nothing is sold.</footer>
    </div>
  );
}
