import type { Ref } from 'react';

/** The groups are, in order, the kinds of `KINDS`. Each is one of every `KINDS.length + 1` parts of a split. */
const TOKEN =
  /((?<==)"[^"]*"|"(?:[^"\\]|\\.)*"|'undula')|\b([A-Z]\w+)|\b(import|from(?= ')|export|function|return)\b|(-?\d[\d.]*)/;
const KINDS = ['string', 'name', 'keyword', 'number'];

export function CodeView({ code, view }: { code: string; view: Ref<HTMLPreElement> }) {
  return (
    <section className="pg-card pg-code" aria-label="Code">
      <div className="pg-card-head">
        <h2>Code</h2>
        {code.includes(' src=') && <p className="pg-help">It looks for its files at the root of your site.</p>}
      </div>
      <pre ref={view} tabIndex={0} role="group" aria-label="JSX">
        {code.split(TOKEN).map((part, at) => {
          const kind = KINDS[(at % (KINDS.length + 1)) - 1];
          if (!kind || !part) return part;
          return (
            <span key={at} data-kind={kind}>
              {part}
            </span>
          );
        })}
      </pre>
    </section>
  );
}
