// Runs in the browser: the library's exports, and a small game for tests to drive.
import * as PIXI from 'pixi.js';
import * as core from 'zonekit';
import { atlasLoader } from 'zonekit/atlas';
import { baked } from 'zonekit/baked';
import { ldtk } from 'zonekit/ldtk';
import { pixiView } from 'zonekit/pixi';
import { roomsFile } from 'zonekit/rooms';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import * as ui from 'zonekit/ui';

/** How many GPU objects of each kind exist now. */
const gpu = {};
for (const kind of ['Buffer', 'Texture', 'VertexArray']) {
  const { prototype } = WebGL2RenderingContext;
  const { [`create${kind}`]: create, [`delete${kind}`]: remove } = prototype;
  const live = new Set();
  Object.defineProperty(gpu, kind, { enumerable: true, get: () => live.size });
  prototype[`create${kind}`] = function () {
    const made = create.call(this);
    live.add(made);
    return made;
  };
  prototype[`delete${kind}`] = function (made) {
    live.delete(made);
    remove.call(this, made);
  };
}

function sourceOf(url, options) {
  if (url.endsWith('/')) return baked(url, options);
  if (url.endsWith('rooms.json')) return roomsFile(url, options);
  return url.endsWith('.ldtk') ? ldtk(url, options) : tiled(url, options);
}

async function createApp(options) {
  const app = new PIXI.Application();
  await app.init({ width: 320, height: 180, backgroundAlpha: 0, autoStart: false, ...options });
  document.body.append(app.canvas);
  return app;
}

async function startGame(url, { app: appOptions, view: viewOptions, source, ...options } = {}) {
  const app = appOptions instanceof PIXI.Application ? appOptions : await createApp(appOptions);
  const view = pixiView(app, viewOptions);
  const world = await core.openWorld({ source: sourceOf(url, source), view, ...options });
  let camera;

  /** Puts the top left corner of the screen at a point of the world, and draws once all is there. */
  async function look(x, y, zoom = 1, space = undefined) {
    const box = { x, y, width: app.screen.width / zoom, height: app.screen.height / zoom };
    camera ??= world.observe({ ...box, space });
    camera.moveTo(x, y);
    camera.resize(box.width, box.height);
    view.root.scale.set(zoom);
    view.root.position.set(-x * zoom, -y * zoom);
    await world.settled();
    return picture();
  }

  function picture() {
    app.render();
    return app.canvas.toDataURL();
  }

  return { app, view, world, look, picture };
}

/** Draws one zone, or the first, on a canvas that is the size of its bounds or of its frame. */
async function drawZone(url, { zone: id, framed = false, view } = {}) {
  const game = await startGame(url, { view: { parallax: false, ...view } });
  const zone = id ? game.world.zones.get(id) : [...game.world.zones.values()][0];
  zone.pin();
  await game.world.settled();
  if (zone.error) throw zone.error;
  const { x, y, width, height } = (framed && zone.content.frame) || zone.content.bounds;
  game.app.renderer.resize(width, height);
  const picture = await game.look(zone.origin.x + x, zone.origin.y + y, 1, zone.space);
  game.world.dispose();
  game.app.destroy(true);
  return picture;
}

Object.assign(window, { PIXI, gpu, createApp, startGame, drawZone });
window.zonekit = { ...core, ...ui, atlasLoader, ldtk, openSaves, pixiView, tiled };
