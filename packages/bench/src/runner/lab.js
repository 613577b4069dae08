import { setTimeout as delay } from 'node:timers/promises';
import { launchChromium } from '../../../../tooling/lib/chromium.js';
import { BASELINE, isBaseline, nameInJob } from './contenders.js';
import { allocationsDuring, timesDuring } from './profile.js';

/** @import { Page } from 'playwright' */
/** @import { JobSummary, Metrics, Profile } from '../protocol.js' */

/**
 * @typedef {object} OpenShelf
 * @property {Buffer} blank a screenshot of the page with nothing on it
 * @property {(effect: string) => Promise<{ metrics: Metrics, png: Buffer }>} measure
 * @property {(png: Buffer, other: Buffer) => Promise<number>} likeness in decibels
 */

const WARM_UP = { milliseconds: 200, frames: 3 };
/** Longer, so that V8 has seen the steady frame often enough to optimise what is hot in it. */
const PROFILE_WARM_UP = { milliseconds: 1500, frames: 10 };
const MIN_FRAMES = 6;
const PATIENCE_SECONDS = 120;
const SECONDS_BETWEEN_MEASUREMENTS = 20;

/** @param {Buffer} png */
const dataUrl = (png) => `data:image/png;base64,${png.toString('base64')}`;

/** @param {Map<number, number>} before @param {Map<number, number>} after */
const cpuSpent = (before, after) => [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);

/**
 * Starts the browser. Each check and each measurement gets a page of its own, so none inherits another's contexts,
 * loops or garbage.
 * @param {string} origin
 * @param {import('./options.js').Options} options
 */
export async function openLab(origin, { renderer, seconds }) {
  const browser = await launchChromium({ renderer });
  /** @type {Map<number, import('playwright').BrowserContext>} By pixel ratio. */
  const contexts = new Map();
  const system = await browser.newBrowserCDPSession();

  /**
   * @template Result
   * @param {import('../protocol.js').Setting} setting
   * @param {(page: Page) => Promise<Result>} work
   * @param {string} contender says which build of Undula the page has
   * @param {number} measurements how many the work takes
   */
  async function inPage({ width, height, pixelRatio }, work, contender = '', measurements = 1) {
    const patience = PATIENCE_SECONDS + measurements * (seconds + SECONDS_BETWEEN_MEASUREMENTS);
    const context = contexts.get(pixelRatio) ?? (await browser.newContext({ deviceScaleFactor: pixelRatio }));
    contexts.set(pixelRatio, context);
    const page = await context.newPage();
    /** @type {Promise<never>} */
    const trouble = new Promise((_resolve, reject) => {
      page.on('pageerror', reject);
      delay(patience * 1000, null, { ref: false }).then(() => reject(new Error(`No end after ${patience} seconds`)));
    });
    const run = async () => {
      await page.setViewportSize({ width, height });
      await page.goto(isBaseline(contender) ? `${origin}/${BASELINE}/` : origin);
      return work(page);
    };
    try {
      return await Promise.race([run(), trouble]);
    } finally {
      await page.close();
    }
  }

  /** CPU seconds so far, by process id. */
  async function cpuTimes() {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  }

  /** @param {Page} page @param {number} milliseconds @param {number} frames */
  const animate = (page, milliseconds, frames) =>
    page.evaluate((span) => window.bench.animate(span.milliseconds, span.frames), { milliseconds, frames });

  /**
   * Opens a page on which the contender is ready to mount.
   * @template Result
   * @param {JobSummary} job
   * @param {string} contender
   * @param {boolean} still
   * @param {(page: Page) => Promise<Result>} work
   */
  function inTrial(job, contender, still, work) {
    const trial = { job, contender: nameInJob(contender), still };
    /** @param {Page} page */
    const run = async (page) => {
      await page.evaluate((given) => window.bench.prepare(given.job, given.contender, given.still), trial);
      return work(page);
    };
    return inPage(job.setting, run, contender);
  }

  /** @param {Page} page */
  async function mount(page) {
    const before = await cpuTimes();
    const startUp = await page.evaluate(() => window.bench.mount());
    return { ...startUp, cpuMs: cpuSpent(before, await cpuTimes()) * 1000 };
  }

  /** @param {Page} page */
  async function timeFrames(page) {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const readMeters = async () => {
      const [cpu, counts, { metrics }] = await Promise.all([
        cpuTimes(),
        page.evaluate(() => window.bench.counts()),
        session.send('Performance.getMetrics'),
      ]);
      return { cpu, ...counts, script: metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN };
    };
    await animate(page, WARM_UP.milliseconds, WARM_UP.frames);
    const before = await readMeters();
    await animate(page, seconds * 1000, MIN_FRAMES);
    const after = await readMeters();
    await session.detach();
    const frames = after.frames - before.frames;
    if (!frames) throw new Error('No frame drew');
    const cpu = cpuSpent(before.cpu, after.cpu);
    return {
      cpuMs: (cpu * 1000) / frames,
      scriptMs: ((after.script - before.script) * 1000) / frames,
      draws: (after.draws - before.draws) / frames,
    };
  }

  return {
    version: browser.version(),
    close: () => browser.close(),

    /** @param {import('../protocol.js').Setting} setting */
    survey: (setting) =>
      inPage(setting, (page) =>
        page.evaluate((chosen) => ({ renderer: window.bench.renderer(), jobs: window.bench.jobs(chosen) }), setting),
      ),

    /** @param {JobSummary} job @param {string} contender */
    screenshot: (job, contender) =>
      inTrial(job, contender, true, async (page) => {
        await mount(page);
        await page.evaluate(() => window.bench.holdForCheck());
        return page.screenshot();
      }),

    /** @param {JobSummary} job @param {string} contender */
    record: (job, contender) => inTrial(job, contender, true, (page) => page.evaluate(() => window.bench.record())),

    /** Compares each screenshot with the job's reference. @param {JobSummary} job @param {Buffer[]} screenshots */
    judge: (job, screenshots) =>
      inPage(job.setting, async (page) => {
        await page.evaluate((summary) => window.bench.expect(summary), job);
        const urls = screenshots.map(dataUrl);
        return page.evaluate((all) => Promise.all(all.map(window.bench.judge)), urls);
      }),

    /** @param {JobSummary} job @param {string} contender @returns {Promise<Metrics>} */
    measure: (job, contender) =>
      inTrial(job, contender, false, async (page) => {
        const startUp = await mount(page);
        if (job.timed === 'rest') return page.evaluate((span) => window.bench.rest(span), seconds * 1000);
        return job.timed === 'frames' ? { ...startUp, ...(await timeFrames(page)) } : startUp;
      }),

    /**
     * Profiles steady frames, or else the mounting. It has its own page, since the profilers slow script down.
     * @param {JobSummary} job
     * @param {string} contender
     * @returns {Promise<Profile>}
     */
    profile: (job, contender) =>
      inTrial(job, contender, false, async (page) => {
        const session = await page.context().newCDPSession(page);
        if (job.timed !== 'frames') return { times: await timesDuring(session, () => mount(page).then(() => 1)) };
        const framesSoFar = async () => (await page.evaluate(() => window.bench.counts())).frames;
        const drawFrames = async () => {
          const before = await framesSoFar();
          await animate(page, seconds * 1000, MIN_FRAMES);
          return (await framesSoFar()) - before;
        };
        await mount(page);
        await animate(page, PROFILE_WARM_UP.milliseconds, PROFILE_WARM_UP.frames);
        return { times: await timesDuring(session, drawFrames), bytes: await allocationsDuring(session, drawFrames) };
      }),

    /**
     * Opens one page, on which `work` shows and times a contender's effects in turn.
     * @param {JobSummary} job
     * @param {string} contender
     * @param {(shelf: OpenShelf) => Promise<void>} work
     */
    withShelf: (job, contender, work) =>
      inPage(
        job.setting,
        async (page) => {
          const blank = await page.screenshot();
          const trial = { job, contender: nameInJob(contender) };
          await page.evaluate((given) => window.bench.openShelf(given.job, given.contender), trial);
          await work({
            blank,
            async measure(effect) {
              await page.evaluate((name) => window.bench.showEffect(name), effect);
              return { metrics: await timeFrames(page), png: await page.screenshot() };
            },
            likeness: (png, other) =>
              page.evaluate((urls) => window.bench.likeness(urls.own, urls.other), {
                own: dataUrl(png),
                other: dataUrl(other),
              }),
          });
        },
        contender,
        Object.keys(job.effects?.[contender] ?? {}).length,
      ),
  };
}

/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */
