import { act, renderHook } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import {
  ColorTexture,
  DisplaceFilter,
  ImageTexture,
  RippleMesh,
  useWebcam,
  WebcamTexture,
  type WebcamOptions,
} from 'undula';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refuseCamera, watchCameras } from '../../../../test/cameras.js';
import { MIRRORED, quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { frames, mount, show, until } from '../../../../test/show.js';

describe('WebcamTexture', () => {
  test('in StrictMode it asks once, shows a mirror, and ends its track on unmount', async () => {
    const cameras = watchCameras();
    const [onStatus, ref] = [vi.fn(), createRef<HTMLVideoElement>()];
    const view = await show(
      <RippleMesh>
        <WebcamTexture ref={ref} onStatus={onStatus} />
      </RippleMesh>,
      { wrapper: StrictMode },
    );
    expect([quadrantsOf(view.pixels), view.errors]).toEqual([MIRRORED, []]);
    expect(onStatus.mock.calls.map(([status]) => status)).toEqual(['prompting', 'live']);
    expect(cameras.requests).toMatchObject([{ audio: false, video: { facingMode: 'user' } }]);
    expect((ref.current.srcObject as MediaStream).getTracks()).toEqual(cameras.liveTracks());
    view.unmount();
    await frames(1);
    expect(cameras.liveTracks()).toEqual([]);
  });

  test('`mirror={false}` shows what the camera sees, with no new request', async () => {
    const cameras = watchCameras();
    const view = await show(<WebcamTexture constraints={{ frameRate: 30 }} />);
    expect(quadrantsOf(await view.update(<WebcamTexture constraints={{ frameRate: 30 }} mirror={false} />))).toBe(
      UPRIGHT,
    );
    expect(cameras.requests).toMatchObject([{ video: { frameRate: 30 } }]);
  });

  test('a camera that is allowed only after unmounting is ended', async () => {
    const cameras = watchCameras();
    const view = mount(<WebcamTexture />);
    for (let turn = 0; turn < 100 && !cameras.requests.length; turn++) await Promise.resolve();
    view.unmount();
    await until(() => cameras.tracks.length);
    expect(cameras.liveTracks()).toEqual([]);
  });

  test('another `facingMode` or `deviceId` ends the camera before it', async () => {
    const cameras = watchCameras();
    const view = await show(<WebcamTexture />);
    const { deviceId } = cameras.tracks[0].getSettings();
    view.set(<WebcamTexture facingMode="environment" />);
    await until(() => cameras.tracks.length === 2);
    view.set(<WebcamTexture facingMode="environment" deviceId={deviceId} />);
    await until(() => cameras.tracks.length === 3);
    expect(cameras.requests.slice(1)).toMatchObject([
      { video: { facingMode: 'environment' } },
      { video: { deviceId: { exact: deviceId } } },
    ]);
    expect(cameras.liveTracks()).toEqual([cameras.tracks[2]]);
    await expect.poll(async () => quadrantsOf(await view.settle())).toBe(MIRRORED);
  });

  test('`enabled={false}`, which hides any picture, ends the camera too', async () => {
    const cameras = watchCameras();
    const view = await show(<WebcamTexture />);
    view.set(<WebcamTexture {...({ enabled: false } as object)} />);
    await frames(1);
    expect(cameras.liveTracks()).toEqual([]);
    view.set(<WebcamTexture />);
    await until(() => cameras.liveTracks().length);
  });

  test('in a prop of a disabled filter it is off, and the canvas does not wait for it', async () => {
    const cameras = watchCameras();
    const onStatus = vi.fn();
    const map = <WebcamTexture onStatus={onStatus} />;
    const picture = (enabled: boolean) => (
      <DisplaceFilter enabled={enabled} map={map}>
        <ColorTexture />
      </DisplaceFilter>
    );
    const view = await show(picture(false));
    expect([view.root.dataset.state, cameras.requests]).toEqual(['ready', []]);
    await view.update(picture(true));
    expect(cameras.liveTracks()).toHaveLength(1);
    // Off screen there is no frame to notice the change in.
    view.set(picture(true), { style: { marginTop: '110vh' } });
    await frames(3);
    view.set(picture(false));
    await until(() => !cameras.liveTracks().length);
    expect(onStatus.mock.calls.map(([status]) => status)).toEqual(['off', 'prompting', 'live', 'off']);
  });

  test('two canvases share a camera, which lasts until both have gone', async () => {
    const cameras = watchCameras();
    const [first, second] = [await show(<WebcamTexture />), await show(<WebcamTexture />)];
    first.unmount();
    const { draws } = second;
    await until(() => second.draws > draws + 2);
    expect([cameras.requests.length, quadrantsOf(second.pixels)]).toEqual([1, MIRRORED]);
    second.set(null);
    await until(() => cameras.liveTracks().length === 0);
  });

  test.each([
    ['NotAllowedError', 'denied', /denied/],
    ['NotFoundError', 'missing', /no camera/],
    ['NotReadableError', 'busy', /in use/],
  ])('%s is `%s`: the rest of the picture lives, and `retry` asks again', async (name, status, reason) => {
    const allow = refuseCamera(name);
    const onStatus = vi.fn();
    const view = await show(
      <>
        <ImageTexture src="/fixtures/quadrants.png" />
        <WebcamTexture onStatus={onStatus} />
      </>,
    );
    expect(view.errors).toMatchObject([{ code: `camera-${status}`, component: 'WebcamTexture', cause: { name } }]);
    expect(view.errors[0].message).toMatch(reason);
    expect([onStatus.mock.lastCall[0], quadrantsOf(view.pixels)]).toEqual([status, UPRIGHT]);
    allow();
    onStatus.mock.lastCall[1]();
    await expect.poll(() => quadrantsOf(view.pixels)).toBe(MIRRORED);
  });

  test('a `deviceId` that is not connected is `missing`', async () => {
    const view = await show(<WebcamTexture deviceId="unplugged" />);
    await expect.poll(() => view.errors).toMatchObject([{ code: 'camera-missing' }]);
  });
});

describe('useWebcam', () => {
  const useIt = (initialProps: WebcamOptions) => renderHook(useWebcam, { initialProps, wrapper: StrictMode });

  test('it asks only while enabled, lists devices, and ends sound and picture alike', async () => {
    const cameras = watchCameras();
    const { result, rerender, unmount } = useIt({ enabled: false, audio: true });
    await frames(2);
    expect([result.current.status, result.current.stream, cameras.requests]).toEqual(['off', null, []]);
    for (const stop of [() => rerender({ enabled: false }), unmount]) {
      rerender({ audio: true });
      expect(result.current.status).toBe('prompting');
      await until(() => result.current.status === 'live' && result.current.devices.length);
      expect(
        cameras
          .liveTracks()
          .map(({ kind }) => kind)
          .sort(),
      ).toEqual(['audio', 'video']);
      stop();
      await frames(1);
      expect(cameras.liveTracks()).toEqual([]);
    }
  });

  test("its stream feeds a WebcamTexture, which neither asks for a camera nor ends the hook's", async () => {
    const cameras = watchCameras();
    const view = mount(<WebcamTexture stream={null} />);
    await frames(2);
    expect(cameras.requests).toEqual([]);
    const { result } = useIt({});
    await until(() => result.current.stream);
    view.set(<WebcamTexture stream={result.current.stream} />);
    await expect.poll(() => quadrantsOf(view.pixels)).toBe(MIRRORED);
    view.unmount();
    await frames(1);
    expect([cameras.requests.length, cameras.liveTracks().length]).toEqual([1, 1]);
  });

  test('`retry` recovers from a denial', async () => {
    const allow = refuseCamera('NotAllowedError');
    const { result } = useIt({});
    await until(() => result.current.status === 'denied');
    allow();
    act(() => result.current.retry());
    await until(() => result.current.status === 'live');
  });

  test('it tells which camera is live, and lists the cameras when its own is busy', async () => {
    const { result, rerender } = useIt({});
    await until(() => result.current.devices.length);
    expect(result.current.deviceId).toBe(result.current.devices[0].deviceId);
    rerender({ enabled: false });
    refuseCamera('NotReadableError');
    const busy = useIt({ deviceId: 'busy' }).result;
    await until(() => busy.current.devices.length);
    expect(busy.current).toMatchObject({ status: 'busy', deviceId: 'busy' });
  });

  test.each([
    ['unplugged', 'granted', 'missing'],
    ['no longer allowed', 'denied', 'denied'],
    ['unplugged in a WebView with no `permissions`', undefined, 'missing'],
  ])('a camera that is %s has a status of its own, and `retry` opens it again', async (_, state, status) => {
    const permissions = (state && { query: async () => ({ state }) }) as unknown as Permissions;
    const spy = vi.spyOn(navigator, 'permissions', 'get').mockReturnValue(permissions);
    onTestFinished(() => spy.mockRestore());
    const cameras = watchCameras();
    const { result } = useIt({ audio: true });
    await until(() => result.current.stream);
    result.current.stream.getVideoTracks()[0].dispatchEvent(new Event('ended'));
    await until(() => result.current.status === status);
    expect(cameras.liveTracks()).toEqual([]);
    act(() => result.current.retry());
    await until(() => result.current.status === 'live');
  });

  test('`retry` opens a camera whose track the app has stopped, and ends its old microphone', async () => {
    const cameras = watchCameras();
    const { result } = useIt({ audio: true });
    await until(() => result.current.stream);
    result.current.stream.getVideoTracks()[0].stop();
    act(() => result.current.retry());
    expect(result.current.status).toBe('prompting');
    await until(() => result.current.stream);
    expect(cameras.liveTracks()).toEqual(result.current.stream.getTracks());
  });

  test('a page that has no `mediaDevices` is `insecure`', async () => {
    Object.defineProperty(navigator, 'mediaDevices', { value: undefined, configurable: true });
    onTestFinished(() => void delete (navigator as any).mediaDevices);
    const { result } = useIt({});
    await expect.poll(() => result.current.status).toBe('insecure');
  });
});
