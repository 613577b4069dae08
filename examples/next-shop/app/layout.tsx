import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import './shop.css';

export const metadata: Metadata = {
  title: 'Weft: printed silk',
  description: 'A product page made with Undula and the Next.js App Router.',
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <header>
          <span className="brand">Weft</span>
          <nav>
            <a href="#scarf">The scarf</a>
            <a href="#prints">Prints</a>
            <a href="#film">Film</a>
          </nav>
        </header>
        <main>{children}</main>
        <footer>An example shop, made with Undula and Next.js. Nothing here is for sale.</footer>
      </body>
    </html>
  );
}
