import type { Draw, Surface } from '../../gl/drawer.js';
import type { LayerHost, LinkFailureHandler } from '../../gl/layer.js';
import type { Program } from '../../gl/program.js';
import { holdSampler } from '../../gl/samplers.js';
import type { Mountable, Rig } from '../fixtures/fixture.js';
import type { Script } from '../script.js';
import { CUT_OUT, OPAQUE, TRANSLUCENT } from '../solids/clarity.js';
import { View } from '../view.js';
import { Area } from './area.js';
import { Cast, type Take } from './cast.js';
import { holdFlatProgram } from './flat-program.js';
import { Multisample } from './multisample.js';
import { offerToPointer } from './picking.js';

const COPY = /* glsl */ `
  uniform sampler2D map;
  uniform float flip;
  void main() {
    pixel = texture(map, vec2(uv.x, abs(flip - uv.y)));
  }
`;

const isUnready = (rig: Rig) => rig.isReady?.() === false;

/** Draws a script into samples of its own, as far as it reaches, and then lays that on the surface. */
export function sceneDrawer(script: Script, host: LayerHost): Draw {
  const { gpu, hold } = host;
  const { gl } = gpu;
  const { owner, space, fixtures, wardrobe } = script;
  const { stage } = owner;
  const cast = new Cast(script, host);
  const programs = cast.programsFor({ fixtures });
  const hotspots = space.all('hotspot').map(({ behaviour }) => behaviour as unknown as Mountable);
  const rigs = [...fixtures, ...hotspots].map((part) => part.mount(cast));
  const samples = hold(Multisample, () => new Multisample(gpu));
  const recheckPointer = offerToPointer(cast);

  // At the bottom of the picture, the samples can go straight onto a screen of the same format.
  const bottom = cast.isOnScreen ? stage.plan?.layers[0] : undefined;
  const isBottom = bottom?.kind === 'custom' && bottom.owner === owner && gl.getContextAttributes()?.alpha;
  let copy = isBottom && !stage.screen.copy ? undefined : holdFlatProgram(host, COPY);
  const nearest = holdSampler(gpu, hold, { nearest: true });

  // Made once, so that a frame allocates nothing.
  const view = new View();
  const area = new Area();
  const format = { width: 0, height: 0, float: false };
  const eachRig = (run: (rig: Rig) => void) => () => rigs.forEach(run);
  const prepareRigs = eachRig((rig) => rig.prepare?.());
  const claimRects = eachRig((rig) => rig.claimRect?.(area, view));
  const drawSkies = eachRig((rig) => rig.drawSky?.(view));
  const drawOverSolids = eachRig((rig) => rig.drawOverSolids?.(view));
  const finishRigs = eachRig((rig) => rig.afterDraw?.(view));
  const take: Take = {
    programs,
    view,
    bind: eachRig((rig) => rig.bind?.(cast.binder)),
    // A floor's shadow is translucent too.
    partsFrom: rigs.slice(0, fixtures.length).some((rig) => rig.drawOverSolids) ? CUT_OUT : TRANSLUCENT,
    before({ kind: { clarity, part } }) {
      cast.binder.set('drawnPart', 'float', part);
      if (clarity === OPAQUE) gl.disable(gl.BLEND);
      else gl.enable(gl.BLEND);
      gl.depthMask(clarity !== TRANSLUCENT);
    },
  };

  function measureArea(): boolean {
    const { calls } = cast.order;
    area.clear();
    for (let at = 0; at < calls.length; at++) {
      const { items, length } = calls.items[at]!.solids;
      for (let index = 0; index < length; index++) area.add(items[index]!.rect);
    }
    claimRects();
    return area.measure(view);
  }

  function paint(): void {
    const { hidingCount } = cast.order;
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.enable(gl.BLEND);
    drawSkies();
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    cast.draw(take, 0, hidingCount);
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    drawOverSolids();
    cast.draw(take, hidingCount);
    gl.depthMask(true);
    gl.depthFunc(gl.LESS);
    gl.disable(gl.DEPTH_TEST);
  }

  function layOnto(surface: Surface, program: Program): void {
    const { x, y, width, height } = area;
    format.width = surface.width;
    format.height = surface.height;
    const resolved = gpu.targets.take(format);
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
    space.aim(view, width, height, owner.box.width / owner.box.height);
    prepareRigs();
    cast.arrange(take);
    if (measureArea()) {
      samples.bind(width, height);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(area.x, area.y, area.width, area.height);
      paint();
      if (isBottom && !surface.framebuffer && !surface.x && !surface.y) samples.resolve(surface);
      else layOnto(surface, (copy ??= holdFlatProgram(host, COPY)));
      gl.disable(gl.SCISSOR_TEST);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer);
    gl.viewport(surface.x, surface.y, width, height);
    finishRigs();
    recheckPointer();
  }

  function isReady(onFailure: LinkFailureHandler): boolean {
    if (!wardrobe.isCurrent()) return (stage.replan(), false);
    return cast.areLinked(programs, onFailure) && copy?.isLinked() !== false && !rigs.some(isUnready);
  }

  return Object.assign(draw, { isReady });
}
