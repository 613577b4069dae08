import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { checkLut, type CanvasHandle } from 'undula';
import { reasonOf } from '../kit/reason.js';
import { useFileDrop } from '../kit/use-file-drop.js';
import { CodeView } from './code-view.js';
import { EffectsPanel } from './effects-panel.js';
import { ExportPanel } from './export-panel.js';
import { Icon, IconButton } from './icon.js';
import { jsxOf } from './jsx.js';
import { newStep, withProps, type Look, type Step } from './look.js';
import { PRESETS } from './presets.js';
import { Preview } from './preview.js';
import { isLut, SAMPLES, type Source } from './sources.js';
import { LookStrip, SourceStrip } from './strips.js';
import { useLook } from './use-look.js';
import { useSource } from './use-source.js';
import './layout.css';
import './controls.css';
import './overlays.css';

const NEWS_MS = 4000;

export interface PlaygroundProps {
  firstSource?: Source;
  firstLook?: Look;
}

export function Playground({ firstSource = SAMPLES.Skyline, firstLook = PRESETS.Ripple }: PlaygroundProps) {
  const canvas = useRef<CanvasHandle>(null);
  const codeView = useRef<HTMLPreElement>(null);
  const history = useLook(firstLook);
  const sources = useSource(firstSource);
  const { look, change, undo, redo } = history;
  const { source } = sources;
  const [openId, setOpenId] = useState(look.at(-1)?.id);
  const [message, setMessage] = useState<{ text: string; isProblem?: boolean }>();
  const code = jsxOf(source.tag, source.alt, look);

  const tell = (text: string) => setMessage({ text });
  const warn = (text: string) => setMessage({ text, isProblem: true });
  // A problem stays until it is dismissed.
  useEffect(() => {
    if (!message || message.isProblem) return;
    const timer = setTimeout(() => setMessage(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [message]);

  async function withFile(file: File, read: () => Promise<void>) {
    setMessage(undefined);
    await read().catch((thrown) => warn(`“${file.name}” could not be opened. ${reasonOf(thrown)}`));
  }

  function tune({ id }: Step, prop: string, value: unknown) {
    const apply = () =>
      change((old) => old.map((step) => (step.id === id ? withProps(step, { [prop]: value }) : step)), id + prop);
    if (value instanceof File) void withFile(value, () => checkLut(value).then(apply));
    else apply();
  }

  async function addLut(file: File) {
    await checkLut(file);
    const step = newStep('LutFilter', { src: file });
    change((old) => [...old, step]);
    setOpenId(step.id);
  }

  const open = (file: File) => void withFile(file, () => (isLut(file) ? addLut(file) : sources.open(file)));

  // There is one source, so of several pictures the first is taken. Every table is.
  const isOver = useFileDrop((files) => {
    const [picture, ...others] = files.filter((file) => !isLut(file));
    [...(picture ? [picture] : []), ...files.filter(isLut)].forEach(open);
    if (picture && others.length) tell(`One picture at a time: “${picture.name}” is the first.`);
  });

  function startFrom(preset: Look) {
    change(() => preset);
    setOpenId(preset.at(-1)?.id);
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      tell('Copied the JSX.');
    } catch {
      codeView.current?.focus();
      getSelection()?.selectAllChildren(codeView.current as Node);
      warn('The browser keeps its clipboard from this page. The code is selected, so you can copy it yourself.');
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const isTyping = (event.target as Element).matches('[type=text], [type=number], [type=search]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  }

  return (
    <div className="pg" onKeyDown={onKeyDown}>
      <main className="pg-grid">
        <div className="pg-title">
          <h1>Playground</h1>
          <p>Drop in a photo, a video or a .cube file. Nothing leaves your browser.</p>
        </div>
        <Preview
          {...{ canvas, source, look }}
          openStep={look.find(({ id }) => id === openId)}
          onTune={tune}
          onError={(error) => warn(reasonOf(error))}
        />
        <SourceStrip sources={sources} onFile={open} />
        <LookStrip still={source.still} look={look} onChoose={startFrom} />
        <div className="pg-side">
          <EffectsPanel history={history} still={source.still} openId={openId} onOpen={setOpenId} onTune={tune} />
          <ExportPanel {...{ canvas, source, look }} onCopy={copy} onNews={tell} onProblem={warn} />
        </div>
        <CodeView code={code} view={codeView} />
      </main>
      <div className="pg-toast" data-shown={!!message}>
        <p role="status">{!message?.isProblem && message?.text}</p>
        {message?.isProblem && (
          <>
            <p role="alert" className="problem">
              {message.text}
            </p>
            <IconButton icon="close" label="Dismiss" onClick={() => setMessage(undefined)} />
          </>
        )}
      </div>
      {isOver && (
        <div className="pg-drop">
          <Icon name="file" />
          Drop a photo, a video or a .cube file
        </div>
      )}
    </div>
  );
}
