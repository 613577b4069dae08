import { writeFileSync } from 'node:fs';

/** Longer than a test takes with its retries. */
const SILENCE_SECONDS = 100;

/**
 * A Vitest reporter that keeps a list of the files that have not passed in `UNDULA_UNPASSED`. It ends a run whose
 * browser has crashed or frozen, which Vitest would wait for without end.
 */
export default class UnpassedReporter {
  /** @type {Set<string>} */
  #files = new Set();
  /** @type {NodeJS.Timeout | undefined} */
  #watchdog;

  /** @param {readonly { moduleId: string }[]} specifications */
  onTestRunStart(specifications) {
    this.#files = new Set(specifications.map(({ moduleId }) => moduleId));
    this.#save();
    this.#watchdog = setTimeout(() => {
      console.error(`The browser has finished no test for ${SILENCE_SECONDS} seconds.`);
      process.exit(1);
    }, SILENCE_SECONDS * 1000).unref();
  }

  onTestCaseResult() {
    this.#watchdog?.refresh();
  }

  /** @param {import('vitest/node').TestModule} module */
  onTestModuleEnd(module) {
    if (module.ok()) this.#files.delete(module.moduleId);
    this.#save();
  }

  #save() {
    writeFileSync(`${process.env.UNDULA_UNPASSED}`, JSON.stringify([...this.#files]));
  }
}
