import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';
import { baked } from '../../sources/baked/web.ts';
import { ldtk } from '../../sources/ldtk/web.ts';
import { plans } from '../../sources/plans/web.ts';
import { roomsFile } from '../../sources/rooms/web.ts';
import { tiled } from '../../sources/tiled/web.ts';
import type { PlayConfig } from '../../tools/play/protocol.ts';
import { pixiView } from '../../views/pixi/index.ts';
import { openWorld, type Source, type World } from '../../web.ts';
import { explore } from '../explore.ts';
import { runViewer } from '../run.ts';
import { Camera } from './camera.ts';
import { steer } from './controls.ts';

const SOURCES: Record<string, (url: string) => Source> = { tiled, ldtk, plans, baked, roomsFile };
const KEYS = 'Drag or arrows: pan · Wheel, pinch, + and −: zoom';

async function show({ name, format, path }: PlayConfig): Promise<World> {
  const app = new Application();
  const resolution = devicePixelRatio;
  await app.init({ resizeTo: window, background: '#20242c', resolution, autoDensity: true });
  document.body.append(app.canvas);
  // The browser's zoom changes the ratio.
  addEventListener('resize', () => {
    app.renderer.resolution = devicePixelRatio;
  });
  const view = pixiView(app, { background: true, text: true });
  const world = await openWorld({ source: SOURCES[format]?.(path) ?? [], view });

  const camera = new Camera();
  const update = explore(name, world, camera, KEYS);
  const move = steer(camera, app.canvas);
  app.ticker.add(({ deltaMS }) => {
    move(deltaMS);
    const { sight, zoom } = camera;
    view.root.scale.set(zoom);
    view.root.position.set(Math.round(-sight.x * zoom), Math.round(-sight.y * zoom));
    update(deltaMS);
  });
  // For the browser's console.
  Object.assign(window, { zonekit: { app, view, world, camera } });
  return world;
}

void runViewer(show);
