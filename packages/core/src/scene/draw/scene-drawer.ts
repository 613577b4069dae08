import type { Draw, Surface } from '../../gl/drawer.js';
import type { LayerHost, LinkFailureHandler } from '../../gl/layer.js';
import type { Program } from '../../gl/program.js';
import { holdSampler } from '../../gl/samplers.js';
import type { Rig } from '../fixtures/fixture.js';
import type { Tracker } from '../hotspot.js';
import type { Script } from '../script.js';
import { OPAQUE, TRANSLUCENT } from '../solids/wardrobe.js';
import { View, type Rect } from '../view.js';
import { Cast, type Take } from './cast.js';
import { holdFlatProgram } from './flat-program.js';
import { Multisample } from './multisample.js';
import type { Call } from './order.js';
import { offerToPointer } from './picking.js';

const COPY = /* glsl */ `
  uniform sampler2D map;
  uniform float flip;
  void main() {
    pixel = texture(map, vec2(uv.x, abs(flip - uv.y)));
  }
`;

/** The pixels that hold all of `rects`, as x, y, width and height. */
function pixelsAround(rects: Iterable<Rect>, { width, height }: Surface): Rect {
  let [left, bottom, right, top] = [1, 1, -1, -1];
  for (const rect of rects) {
    left = Math.min(left, rect[0]);
    bottom = Math.min(bottom, rect[1]);
    right = Math.max(right, rect[2]);
    top = Math.max(top, rect[3]);
  }
  const [x, y] = [Math.floor(((left + 1) * width) / 2), Math.floor(((bottom + 1) * height) / 2)];
  return [x, y, Math.ceil(((right + 1) * width) / 2) - x, Math.ceil(((top + 1) * height) / 2) - y];
}

/** Draws a script into samples of its own, as far as it reaches, and then lays that on the surface. */
export function sceneDrawer(script: Script, host: LayerHost): Draw {
  const { gpu, hold } = host;
  const { gl } = gpu;
  const { owner, space, fixtures, wardrobe } = script;
  const { stage } = owner;
  const cast = new Cast(script, host);
  const programs = cast.programsFor({ fixtures });
  const rigs = fixtures.map((fixture): Rig => fixture.mount(cast));
  const samples = hold(Multisample, () => new Multisample(gpu));
  const trackers = space.all('hotspot').map(({ behaviour }) => behaviour as unknown as Tracker);
  const recheckPointer = offerToPointer(cast);

  // At the bottom of the picture, the samples can go straight onto a screen of the same format.
  const bottom = host === stage.screen.renderer ? stage.plan?.layers[0] : undefined;
  const isBottom = bottom?.kind === 'custom' && bottom.owner === owner && gl.getContextAttributes()?.alpha;
  let copy = isBottom && !stage.screen.copy ? undefined : holdFlatProgram(host, COPY);
  const nearest = holdSampler(gpu, hold, { input: 'previous', nearest: true }, false);

  function paint(calls: readonly Call[], view: View): void {
    const take: Take = {
      programs,
      view,
      bind: (binder) => rigs.forEach((rig) => rig.bind?.(binder)),
      before({ clarity }) {
        gl[clarity === OPAQUE ? 'disable' : 'enable'](gl.BLEND);
        gl.depthMask(clarity !== TRANSLUCENT);
      },
    };
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.enable(gl.BLEND);
    for (const rig of rigs) rig.drawSky?.(view);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    cast.draw(
      calls.filter(({ clarity }) => clarity !== TRANSLUCENT),
      take,
    );
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    for (const rig of rigs) rig.drawFloor?.(view);
    cast.draw(
      calls.filter(({ clarity }) => clarity === TRANSLUCENT),
      take,
    );
    gl.depthMask(true);
    gl.depthFunc(gl.LESS);
    gl.disable(gl.DEPTH_TEST);
  }

  function layOnto(surface: Surface, [x, y, width, height]: Rect, program: Program): void {
    const resolved = gpu.targets.take({ width: surface.width, height: surface.height, float: false, depth: false });
    samples.resolve(resolved);
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer);
    gl.viewport(surface.x, surface.y, surface.width, surface.height);
    // Targets keep their top row first.
    gl.scissor(surface.x + x, surface.y + (surface.framebuffer ? surface.height - y - height : y), width, height);
    cast.binder.use(program).set('flip', 'float', surface.framebuffer ? 1 : 0);
    cast.binder.texture('map', resolved.texture, nearest);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gpu.targets.giveBack(resolved);
  }

  function draw(surface: Surface): void {
    const { width, height } = surface;
    const aspect = owner.box.width / owner.box.height;
    const extent = space.refresh();
    const view = new View(space.shot(aspect), extent, width, height, aspect);
    for (const rig of rigs) rig.prepare?.();
    const calls = cast.arrange(view);
    const rects = calls.flatMap(({ solids }) => solids.map(({ rect }) => rect));
    for (const rig of rigs) rig.addRect?.(rects, view);
    const box = pixelsAround(rects, surface);

    if (box[2] > 0 && box[3] > 0) {
      samples.bind(width, height);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(...box);
      paint(calls, view);
      if (isBottom && !surface.framebuffer && !surface.x && !surface.y) samples.resolve(surface);
      else layOnto(surface, box, (copy ??= holdFlatProgram(host, COPY)));
      gl.disable(gl.SCISSOR_TEST);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer);
    gl.viewport(surface.x, surface.y, width, height);
    if (host !== stage.screen.renderer) return;
    for (const tracker of trackers) tracker.track(view);
    recheckPointer();
  }

  function isReady(onFailure: LinkFailureHandler): boolean {
    if (!wardrobe.isCurrent()) return (stage.replan(), false);
    const linked = [cast.areLinked(programs, onFailure), copy?.isLinked(), ...rigs.map((rig) => rig.isReady?.())];
    return !linked.includes(false);
  }

  return Object.assign(draw, { isReady });
}
