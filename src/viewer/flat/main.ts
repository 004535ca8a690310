import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';
import { centreOf } from '../../base/geometry.ts';
import { baked } from '../../sources/baked/web.ts';
import { ldtk } from '../../sources/ldtk/web.ts';
import { plans } from '../../sources/plans/web.ts';
import { roomsFile } from '../../sources/rooms/web.ts';
import { tiled } from '../../sources/tiled/web.ts';
import type { PlayConfig } from '../../tools/play/protocol.ts';
import { pixiView } from '../../views/pixi/index.ts';
import { openWorld, type Source, type World, type Zone } from '../../web.ts';
import { ADDRESS_EVERY_MS, addPanels, firstZoneOf, runViewer } from '../run.ts';
import { Camera } from './camera.ts';
import { steer } from './controls.ts';

const SOURCES: Record<string, (url: string) => Source> = { tiled, ldtk, plans, baked, roomsFile };
const KEYS = 'Drag or arrows: pan · Wheel, + and −: zoom';

async function show({ name, format, path }: PlayConfig): Promise<World> {
  const app = new Application();
  const resolution = devicePixelRatio;
  await app.init({ resizeTo: window, background: '#20242c', resolution, autoDensity: true });
  document.body.append(app.canvas);
  const view = pixiView(app, { background: true, text: true });
  const world = await openWorld({ source: SOURCES[format]?.(path) ?? [], view });
  const first = firstZoneOf(world, name);

  const camera = new Camera();
  const jumpTo = ({ bounds, space }: Zone) => Object.assign(camera, centreOf(bounds), { space });
  if (!camera.readAddress() || !world.spaces.includes(camera.space)) jumpTo(first);
  setInterval(() => camera.writeAddress(), ADDRESS_EVERY_MS);
  addEventListener('hashchange', () => camera.readAddress());
  addPanels(name, world, KEYS, jumpTo);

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

runViewer(show);
