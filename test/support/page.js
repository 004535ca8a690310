// Runs in the browser: the library's exports, and a small game for tests to drive in any engine.
import * as core from 'zonekit';
import { atlasLoader } from 'zonekit/atlas';
import { baked } from 'zonekit/baked';
import { gathering } from 'zonekit/gathering';
import { ldtk } from 'zonekit/ldtk';
import { roomsFile } from 'zonekit/rooms';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import * as ui from 'zonekit/ui';
import { gpu } from './gpu-counts.js';

function flatSourceOf(url, options) {
  if (url.endsWith('/')) return baked(url, options);
  if (url.endsWith('rooms.json')) return roomsFile(url, options);
  return url.endsWith('.ldtk') ? ldtk(url, options) : tiled(url, options);
}

/**
 * Sets the page up for the adapter in `window.engine`. An `app` is whatever the engine draws with.
 * - `createApp({ width, height, antialias })`: transparent, with a `canvas`, and never draws by itself;
 * - `createView(app, options)`;
 * - `aim(app, view, box, zoom)` makes the canvas show a box of the world, which `draw(app)` draws;
 * - `objectsIn(app)` counts what is on the stage, and `destroyApp(app)` ends it;
 * - optionally `sourceOf(url, options)`, and `observer`: more options for `world.observe`.
 *
 * A 2D engine adds `resize(app, width, height)`, `whiteBox(app)` (16 pixels a side, standing on its
 * position), `addTo(layer, object)`, `clear(layer)` and `isDestroyed(object)`.
 */
export function setUpPage(engine, exports) {
  const { sourceOf = flatSourceOf } = engine;
  let appForZones;

  async function createApp(options) {
    const app = await engine.createApp({ width: 320, height: 180, antialias: false, ...options });
    document.body.append(app.canvas);
    return app;
  }

  /** `app` is one that `createApp` made, or the options for a new one. */
  async function startGame(url, { app: given, view: viewOptions, source, ...options } = {}) {
    const app = given?.canvas ? given : await createApp(given);
    const view = engine.createView(app, viewOptions);
    const world = await core.openWorld({ source: sourceOf(url, source), view, ...options });
    const boxAt = (x, y, zoom) => {
      return { x, y, width: app.canvas.width / zoom, height: app.canvas.height / zoom };
    };
    let observer;

    /** Puts the top left corner of the screen at a point of the world, and draws once all is there. */
    async function look(x, y, zoom = 1, space = undefined) {
      const box = boxAt(x, y, zoom);
      observer ??= world.observe({ ...box, ...engine.observer, space });
      observer.moveTo(x, y);
      observer.resize(box.width, box.height);
      await world.settled();
      return peek(x, y, zoom);
    }

    /** Draws a part of the world, and leaves the observer where it is. */
    function peek(x, y, zoom = 1) {
      engine.aim(app, view, boxAt(x, y, zoom), zoom);
      return picture();
    }

    function picture() {
      engine.draw(app);
      return app.canvas.toDataURL();
    }

    return { app, view, world, look, peek, picture };
  }

  /** Draws one zone, or the first, on a canvas that is the size of its bounds or of its frame. */
  async function drawZone(url, { zone: id, framed = false, view } = {}) {
    appForZones ??= await createApp();
    const game = await startGame(url, { app: appForZones, view: { parallax: false, ...view } });
    const zone = id ? game.world.zones.get(id) : [...game.world.zones.values()][0];
    zone.pin();
    await game.world.settled();
    if (zone.error) throw zone.error;
    const { x, y, width, height } = (framed && zone.content.frame) || zone.content.bounds;
    engine.resize(game.app, width, height);
    const picture = await game.look(zone.origin.x + x, zone.origin.y + y, 1, zone.space);
    game.world.dispose();
    return picture;
  }

  Object.assign(window, { engine, gpu, createApp, startGame, drawZone });
  window.zonekit = { ...core, ...ui, atlasLoader, gathering, ldtk, openSaves, tiled, ...exports };
}
