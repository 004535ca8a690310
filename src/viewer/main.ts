import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';
import { messageOf } from '../base/errors.ts';
import { centreOf } from '../base/geometry.ts';
import { baked } from '../sources/baked/web.ts';
import { ldtk } from '../sources/ldtk/web.ts';
import { plans } from '../sources/plans/web.ts';
import { roomsFile } from '../sources/rooms/web.ts';
import { tiled } from '../sources/tiled/web.ts';
import type { PlayChange, PlayConfig } from '../tools/play/protocol.ts';
import { element } from '../ui/dom.ts';
import { inspector } from '../ui/index.ts';
import { pixiView } from '../views/pixi/index.ts';
import { openWorld, type Source, type World, type Zone } from '../web.ts';
import { Camera } from './camera.ts';
import { steer } from './controls.ts';
import { toolbar } from './toolbar.ts';

const SOURCES: Record<string, (url: string) => Source> = { tiled, ldtk, plans, baked, roomsFile };
const ADDRESS_EVERY_MS = 500;

async function show({ name, format, path }: PlayConfig): Promise<World> {
  document.title = `${name} · zonekit`;
  const app = new Application();
  const resolution = devicePixelRatio;
  await app.init({ resizeTo: window, background: '#20242c', resolution, autoDensity: true });
  document.body.append(app.canvas);
  const view = pixiView(app, { background: true, text: true });
  const world = await openWorld({ source: SOURCES[format]?.(path) ?? [], view });
  const [first] = world.zones.values();
  if (!first) throw new Error(`${name} has no zones`);

  const camera = new Camera();
  const jumpTo = ({ bounds, space }: Zone) => Object.assign(camera, centreOf(bounds), { space });
  const isKnown = (space: string) => [...world.zones.values()].some((zone) => zone.space === space);
  if (!camera.readAddress() || !isKnown(camera.space)) jumpTo(first);
  setInterval(() => camera.writeAddress(), ADDRESS_EVERY_MS);
  addEventListener('hashchange', () => camera.readAddress());

  const panel = inspector(world, { onPick: jumpTo });
  document.body.append(toolbar(name, world, jumpTo));
  addEventListener('keydown', ({ code, target }) => {
    if (code === 'KeyI' && target === document.body) panel.element.toggleAttribute('hidden');
  });

  const move = steer(camera, app.canvas);
  let observer = world.observe({ ...sightOf(camera), space: camera.space });
  app.ticker.add(({ deltaMS }) => {
    move(deltaMS);
    const sight = sightOf(camera);
    if (observer.space !== camera.space) {
      observer.dispose();
      observer = world.observe({ ...sight, space: camera.space });
    }
    observer.moveTo(sight.x, sight.y);
    observer.resize(sight.width, sight.height);
    view.root.scale.set(camera.zoom);
    view.root.position.set(Math.round(-sight.x * camera.zoom), Math.round(-sight.y * camera.zoom));
    world.update(deltaMS);
  });
  // For the browser's console.
  Object.assign(window, { zonekit: { app, view, world, camera } });
  return world;
}

function sightOf({ x, y, zoom }: Camera) {
  const width = innerWidth / zoom;
  const height = innerHeight / zoom;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function showError(error: unknown): undefined {
  document.body.append(element('p', { role: 'alert' }, messageOf(error)));
}

const opening = fetch('/config.json')
  .then(async (response) => show(await response.json()))
  .catch(showError);

new EventSource('/changes').addEventListener('message', async ({ data }) => {
  const { paths, reopen }: PlayChange = JSON.parse(data);
  const world = await opening;
  if (reopen || !world) location.reload();
  else world.refresh(paths);
});
