/**
 * Code that most pictures do not need for their first frame, so that apps load it as a chunk of its own.
 * `stage.need` is the usual way to ask for it.
 */
export interface OnDemand<Module> {
  /** Absent until it has loaded. */
  module?: Module;
  load(): Promise<Module>;
}

/** After a failure, no request is sent for this long. Each further failure doubles that. */
export const RETRY_MS = 1000;

/* @__NO_SIDE_EFFECTS__ */
export function onDemand<Module>(importModule: () => Promise<Module>): OnDemand<Module> {
  let loading: Promise<Module> | undefined;
  let failures = 0;
  const code: OnDemand<Module> = {
    load: () =>
      (loading ??= importModule().then(
        (module) => (code.module = module),
        (thrown) => {
          setTimeout(() => (loading = undefined), RETRY_MS * 2 ** failures++);
          throw thrown;
        },
      )),
  };
  return code;
}

/** What a canvas needs once it has a picture. It loads after the first frame, or sooner if that frame depends on it. */
export const upkeep = onDemand(() => import('./upkeep/index.js'));
