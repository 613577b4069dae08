import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { refuseCamera, watchCameras } from '../../test/cameras.js';
import { loadPixels, pixelAt } from '../../test/pixels.js';
import '../kit/theme.css';
import { EFFECTS, schemaOf } from './catalog.js';
import { Control } from './control.js';
import { newStep } from './look.js';
import { Playground } from './playground.js';
import { tagFor } from './sources.js';

const PATIENT = { timeout: 20_000 };
const QUADRANTS = {
  kind: 'image',
  name: 'quadrants.png',
  alt: 'Four colours',
  width: 64,
  height: 48,
  tag: tagFor('image', 'quadrants.png', '/fixtures/quadrants.png'),
  still: '/fixtures/quadrants.png',
} as const;

beforeEach(() => {
  sessionStorage.clear();
  return () => vi.restoreAllMocks();
});

/** The playground with a small picture, and without its thumbnails, which are many programs to link. */
function start(firstLook = []) {
  const user = userEvent.setup({ delay: null });
  const view = render(
    <StrictMode>
      <style>{'.pg-thumbnail { display: none } .pg .pg-picture { width: 96px }'}</style>
      <Playground firstSource={QUADRANTS} firstLook={firstLook} />
    </StrictMode>,
  );
  return { user, ...view, press: (name: string | RegExp) => user.click(button(name)) };
}

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const code = () => screen.getByLabelText('JSX').textContent;
const tags = () => [...code().matchAll(/<(\w+)/g)].slice(1).map(([, name]) => name);
const problem = async () => (await screen.findByRole('alert', {}, PATIENT)).textContent;
const shown = (name: string) => screen.findByRole('img', { name }, PATIENT);

const fixture = async (path: string, name = path) => new File([await (await fetch(`/fixtures/${path}`)).blob()], name);

/** Returns whether the page took the files, so that the browser does not leave it for them. */
function drop(...files: File[]): boolean {
  const dataTransfer = new DataTransfer();
  files.forEach((file) => dataTransfer.items.add(file));
  return !fireEvent(document.body, new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** Keeps what would be saved to disk. */
function catchDownloads() {
  const saved: { name: string; url: string }[] = [];
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    saved.push({ name: this.download, url: this.href });
  });
  return { saved, next: () => waitFor(() => saved.shift() ?? expect.fail('Nothing is saved yet.'), PATIENT) };
}

async function videoAt(src: string) {
  const video = Object.assign(document.createElement('video'), { src });
  await new Promise((resolve, reject) => Object.assign(video, { onloadedmetadata: resolve, onerror: reject }));
  return video;
}

const setLength = (value: string) => fireEvent.change(screen.getByLabelText('Length'), { target: { value } });

const isAlive = (url: string) => fetch(url).then(Boolean, () => false);

describe('building a look', () => {
  it('adds, tunes, reorders, switches off and removes from the keyboard, and undoes it', async () => {
    const { user } = start();
    const add = async (query: string) => {
      button('Add effect').focus();
      await user.keyboard('{Enter}');
      await user.keyboard(`${query}{Enter}`);
      await waitFor(() => expect(document.querySelector('dialog')).toBeNull());
    };
    await add('blur');
    expect(document.activeElement.textContent).toBe('Blur');
    await user.tripleClick(screen.getByLabelText('Radius, exact value'));
    await user.keyboard('2.5');
    await add('sepia');
    expect(code()).toContain('<BlurFilter radius={2.5} />\n      <SepiaFilter />');

    await user.keyboard('{Tab}{Enter}');
    expect(tags()).toEqual(['ImageTexture', 'SepiaFilter', 'BlurFilter']);
    expect(document.activeElement.ariaLabel).toBe('Move Sepia up');
    await user.keyboard('{Tab}{Tab}{Tab} ');
    expect(code()).not.toContain('Sepia');
    await user.keyboard('{Shift>}{Tab}{/Shift}{Enter}');
    expect(screen.queryByLabelText('Sepia')).toBeNull();
    expect(document.activeElement.textContent).toBe('Blur');

    await user.keyboard('{Control>}zz{/Control}');
    expect(tags()).toEqual(['ImageTexture', 'SepiaFilter', 'BlurFilter']);
    await user.keyboard('{Enter}');
    await user.click(screen.getByLabelText('Reset Radius'));
    await user.click(screen.getByText('Copy JSX'));
    expect(await navigator.clipboard.readText()).toBe(
      `import { BlurFilter, ImageTexture, SepiaFilter, WebGLCanvas } from 'undula';

export function Picture() {
  return (
    <WebGLCanvas alt="Four colours" designWidth={960}>
      <ImageTexture src="/quadrants.png" />
      <SepiaFilter />
      <BlurFilter />
    </WebGLCanvas>
  );
}
`,
    );
  });

  it('gives back the work that a preset replaced, and keeps it for the next visit', async () => {
    const { press, unmount } = start([newStep('InvertFilter', { amount: 0.8 })]);
    const mine = code();
    await press('Fluted');
    expect(tags()).toContain('GlassFilter');
    expect(button('Fluted').ariaPressed).toBe('true');
    await press('Undo');
    unmount();
    start();
    expect(code()).toBe(mine);
  });

  it('has a control for every prop of every effect', () => {
    expect(EFFECTS).toEqual(expect.arrayContaining(['RippleMesh', 'ConvolutionFilter', 'WaterFilter']));
    const all = EFFECTS.flatMap((name) => Object.keys(schemaOf(name)).map((prop) => [name, prop]));
    render(
      all.map(([name, prop]) => (
        <div key={name + prop} id={`${name}.${prop}`} className="prop" hidden>
          <Control step={newStep(name)} prop={prop} onChange={() => {}} />
        </div>
      )),
    );
    expect([...document.querySelectorAll('.prop:not(:has(input, select))')].map(({ id }) => id)).toEqual([]);
  });

  it('edits a curve, a kernel, a point and a second picture', async () => {
    const { user, press } = start(
      ['DisplaceFilter', 'SwirlFilter', 'ConvolutionFilter', 'CurvesFilter'].map((name) => newStep(name)),
    );
    const set = (label: string, value: string) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
    set('Red middle tones', '0.7');
    await press('Convolution');
    set('Kernel row 1, column 3', '2');
    await press('Swirl');
    set('Center y', '0.2');
    await press('Displace');
    await user.selectOptions(screen.getByLabelText('Map'), 'Noise');
    expect(code()).toContain('red={[[0, 0], [0.25, 0.25], [0.5, 0.7], [0.75, 0.75], [1, 1]]}');
    expect(code()).toContain('kernel={[[0, -1, 2], [-1, 5, -1], [0, -1, 0]]}');
    expect(code()).toContain('center={[0.5, 0.2]}');
    expect(code()).toContain('map={<NoiseTexture />}');
  });

  it('keeps half-typed and impossible values from the picture', async () => {
    const { user } = start([newStep('DuotoneFilter')]);
    await user.tripleClick(screen.getByLabelText('Shadows, as CSS'));
    await user.keyboard('teal');
    for (const bad of ['#1', 'inherit', 'var(--x)', '"><b>']) {
      fireEvent.change(screen.getByLabelText('Shadows, as CSS'), { target: { value: bad } });
    }
    fireEvent.change(screen.getByLabelText('Amount, exact value'), { target: { value: '7' } });
    expect(code()).toContain('<DuotoneFilter shadows="teal" />');
    expect(screen.getByLabelText('Amount, exact value').ariaInvalid).toBe('true');
  });
});

describe('files', () => {
  it('loses nothing to a wrong file, and says what is wrong', async () => {
    const { press } = start([newStep('SepiaFilter')]);
    const before = code();
    const made = vi.spyOn(URL, 'createObjectURL');
    const wrong = [
      [await fixture('not-an-image.png'), 'not an image or a video'],
      [new File([], 'empty.mp4', { type: 'video/mp4' }), 'not an image or a video'],
      [new File(['LUT_3D_SIZE 2\n0 0 zero\n'], 'Broken.CUBE'), /line 2/i],
    ] as const;
    for (const [file, reason] of wrong) {
      expect(drop(file)).toBe(true);
      expect(await problem()).toContain(file.name);
      expect(await problem()).toMatch(reason);
      expect(code()).toBe(before);
      await press('Dismiss');
    }
    expect(made).toHaveBeenCalled();
    for (const { value } of made.mock.results) expect(await isAlive(value)).toBe(false);
  });

  it('opens a photo, a table and a video, sends them nowhere, and lets go of each', async () => {
    const files = await Promise.all([
      fixture('ramp.png', 'my "photo".mp4'),
      fixture('turn.cube'),
      fixture('quadrants.webm'),
    ]);
    const { user, unmount } = start();
    await shown('Four colours');
    const [made, fetched] = [vi.spyOn(URL, 'createObjectURL'), vi.spyOn(window, 'fetch')];
    const isHeld = async (file: File) => {
      const urls = made.mock.results.filter((_, at) => made.mock.calls[at][0] === file);
      return (await Promise.all(urls.map(({ value }) => isAlive(value)))).includes(true);
    };

    drop(files[0], files[1]);
    await shown('my "photo"');
    await waitFor(() => expect(tags()).toEqual(['ImageTexture', 'LutFilter']), PATIENT);
    expect(code()).toContain('src="/my%20%22photo%22.mp4"');

    await userEvent.upload(screen.getByLabelText('Your file'), files[2], { applyAccept: false });
    await shown('quadrants');
    expect(tags()).toEqual(['VideoTexture', 'LutFilter']);
    await user.click(button('Lake'));
    await user.click(button(/^quadrants.webm/));
    expect(code()).toContain('/quadrants.webm');

    const asked = fetched.mock.calls.filter(([url]) => !/^blob:|lake\.webp|quadrants\.png/.test(String(url)));
    expect(asked).toEqual([]);
    await expect.poll(() => isHeld(files[0])).toBe(false);
    expect(await isHeld(files[2])).toBe(true);
    unmount();
    await expect.poll(() => isHeld(files[2])).toBe(false);
  });
});

describe('the camera', () => {
  it('is asked for only after a click, and released for another source and at the end', async () => {
    const cameras = watchCameras();
    const { press, unmount } = start();
    await shown('Four colours');
    expect(cameras.requests).toEqual([]);
    await press('Camera');
    await shown('Your camera');
    expect(code()).toContain('<WebcamTexture />');
    expect(cameras.liveTracks()).toHaveLength(1);

    await press('Cut-out');
    await expect.poll(cameras.liveTracks).toEqual([]);
    await press('Camera');
    await shown('Your camera');
    unmount();
    await expect.poll(cameras.liveTracks).toEqual([]);
  });

  it('loses nothing when denied, and can be tried again', async () => {
    const allow = refuseCamera('NotAllowedError');
    const { press } = start([newStep('SepiaFilter')]);
    const before = code();
    await press('Camera');
    expect(await problem()).toContain('blocked');
    expect(code()).toBe(before);
    allow();
    await press('Try again');
    await shown('Your camera');
    expect(tags()).toEqual(['WebcamTexture', 'SepiaFilter']);
  });
});

describe('downloads', () => {
  it('saves the whole picture as a PNG at full size, even while comparing', async () => {
    const downloads = catchDownloads();
    const { press } = start([newStep('InvertFilter')]);
    await press('Compare');
    await shown('The same without effects');
    await press('Download PNG');
    const { name, url } = await downloads.next();
    expect(name).toBe('quadrants-undula.png');
    const [saved, original] = [await loadPixels(url), await loadPixels('/fixtures/quadrants.png')];
    expect([saved.width, saved.height]).toEqual([original.width, original.height]);
    for (const x of [4, original.width - 4]) {
      const [r, g, b] = pixelAt(original, x, 4);
      expect(pixelAt(saved, x, 4)).toEqual([255 - r, 255 - g, 255 - b, 255]);
    }
  });

  it('shows the progress of an MP4, saves nothing when cancelled, and then makes another', async () => {
    const downloads = catchDownloads();
    const { user, press } = start([newStep('RippleMesh', { segments: 8 })]);
    setLength('30');
    await press('Download MP4');
    const bar = screen.getByLabelText<HTMLProgressElement>('Making the MP4');
    await waitFor(() => expect(bar.value).toBeGreaterThan(0), PATIENT);
    await user.click(screen.getByText('Cancel'));
    expect(bar.isConnected).toBe(false);
    expect(document.activeElement.ariaLabel).toBe('Download MP4');

    setLength('1');
    await press('Download MP4');
    const { name, url } = await downloads.next();
    expect(name).toBe('quadrants-undula.mp4');
    expect((await (await fetch(url)).blob()).type).toBe('video/mp4');
    const video = await videoAt(url);
    expect(video.duration).toBeCloseTo(1, 1);
    expect(video.videoWidth).toBe(64);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  it('records the camera for the chosen time', async () => {
    const downloads = catchDownloads();
    const { press } = start();
    await press('Camera');
    await shown('Your camera');
    setLength('1');
    await press('Download MP4');
    const { name, url } = await downloads.next();
    expect(name).toBe('camera-undula.mp4');
    expect((await videoAt(url)).duration).toBeGreaterThan(0.9);
  });
});
