import type { EffectContext } from '../effects/effect.js';
import { Problem } from '../errors.js';
import type { Cleanup } from '../events.js';
import type { CrossOrigin } from '../sources/cross-origin.js';
import type { Lifecycle } from '../tree/definition.js';
import { LutFile, type LutSource } from './lut-file.js';
import { identityLut, type Lut } from './lut.js';

interface LutContext extends Pick<EffectContext, 'invalidate' | 'setStatus' | 'report'> {
  readonly props: { readonly src?: LutSource; readonly crossOrigin: CrossOrigin };
}

export function parseLutSource(given: LutSource | URL | null): LutSource | undefined {
  if (given instanceof URL) return given.href;
  // A file from another frame is no instance of this one's Blob.
  if (!given || typeof given === 'string' || typeof given.stream === 'function') return given || undefined;
  throw new Problem('invalid-prop', `src is ${String(given)}, but must be a URL or a File`);
}

/** Follows one filter's `src`. */
export class LutLoader implements Lifecycle {
  /** The table to draw with. The one before stays until its successor has loaded, and none follows a failure. */
  lut?: Lut;
  readonly #context: LutContext;
  #source?: LutSource;
  #file?: LutFile;

  constructor(context: LutContext) {
    this.#context = context;
  }

  start(): Cleanup {
    return () => this.#follow(undefined);
  }

  sync(): void {
    const { src } = this.#context.props;
    if (src !== this.#source) this.#follow(src);
  }

  #follow(source: LutSource | undefined): void {
    const { props, setStatus, report } = this.#context;
    const file = source ? LutFile.join(source, props.crossOrigin) : undefined;
    this.#file?.leave();
    this.#source = source;
    this.#file = file;
    if (!file) return this.#show(undefined, 'ready');

    // Meanwhile the program for a 3D table, which most files hold, can link.
    this.lut ??= identityLut();
    setStatus('loading');
    file.lut.then(
      (lut) => file === this.#file && this.#show(lut, 'ready'),
      (thrown) => {
        if (file !== this.#file) return;
        report(thrown);
        this.#show(undefined, 'failed');
      },
    );
  }

  #show(lut: Lut | undefined, status: 'ready' | 'failed'): void {
    this.#context.setStatus(status);
    if (lut !== this.lut) this.#context.invalidate();
    this.lut = lut;
  }
}
