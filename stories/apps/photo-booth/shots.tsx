import { useEffect, useState } from 'react';

export interface Shot {
  /** Counts the shots from 1, and is never used again. */
  number: number;
  look: string;
  file: Blob;
}

function ShotCard({ number, look, file, onDelete }: Shot & { onDelete(): void }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);

  const [medium, extension] = file.type.split(/[/;]/);
  const kind = medium === 'video' ? 'clip' : 'photo';
  const name = `${kind} ${number}`;
  const description = `Your ${name}, in the ${look} look`;
  return (
    <li>
      {kind === 'clip' ? (
        <video src={url} aria-label={description} controls playsInline />
      ) : (
        <img src={url} alt={description} />
      )}
      <a href={url} download={`booth-${kind}-${number}.${extension}`} aria-label={`Download ${name}`}>
        Download
      </a>
      <button aria-label={`Delete ${name}`} onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}

export function Shots({ shots, onDelete }: { shots: Shot[]; onDelete(shot: Shot): void }) {
  return (
    <section className="booth-shots">
      <h2 className="app-label">Your shots</h2>
      {shots.length === 0 ? (
        <p className="caption">Photos and clips appear here. They stay in this tab until you download them.</p>
      ) : (
        <ul>
          {shots.map((shot) => (
            <ShotCard key={shot.number} {...shot} onDelete={() => onDelete(shot)} />
          ))}
        </ul>
      )}
    </section>
  );
}
