import { Application } from 'pixi.js';
import { component, openWorld, seamless } from 'zonekit';
import { pixiView } from 'zonekit/pixi';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import { inspector } from 'zonekit/ui';
import { steering } from './controls.ts';
import { Hero } from './hero.ts';

/** About how much of the world fits the window's height, in the art's pixels. */
const SIGHT_HEIGHT = 320;
/** A tree this far off the screen still reaches into it. */
const TALLEST_TREE = 56;
const ARMS_REACH = 10;
const OPEN_CHEST_TILE = 5;

const Lid = component(
  'Lid',
  { open: false },
  { update: (lid, chest) => lid.open && chest.showTile(OPEN_CHEST_TILE) },
);

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#2b72a0', roundPixels: true });
  document.body.append(app.canvas);

  const view = pixiView(app);
  const saves = await openSaves('island');
  const save = await saves.load('auto');
  const world = await openWorld({
    source: tiled('island.world'),
    view,
    policy: seamless({ margin: TALLEST_TREE }),
    prefabs: { Chest: [Lid] },
    restore: save?.snapshot,
  });
  // The last save was damaged, and this is the one before. Autosave keeps off until it is replaced.
  if (save?.error) await saves.save('auto', world, { replace: true });
  saves.autosave('auto', world);
  inspector(world);

  // With an id, the camera and its player go on from where the save left them.
  const size = { width: app.screen.width / zoomOf(app), height: SIGHT_HEIGHT };
  const camera = world.observe({ x: 0, y: 0, ...size, id: 'camera', player: 'Player' });
  const isNewGame = !camera.player;
  const trip = camera.travel(isNewGame ? 'maps/start' : undefined);
  await Promise.all([world.settled(), trip.done]);

  const { player } = camera;
  if (!player) throw new Error('the trip brought no player');
  const hero = (await Hero.load())(player);
  view.show(player, hero);

  const direction = steering(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    hero.walk(direction(), deltaMS);
    const { x, y } = player;
    const reach = {
      x: x - ARMS_REACH,
      y: y - ARMS_REACH,
      width: 2 * ARMS_REACH,
      height: 2 * ARMS_REACH,
    };
    // This is all that it takes for a chest to stay open, across unloading and across saves.
    for (const chest of world.entitiesAt(reach, { type: 'Chest' })) chest.get(Lid).open = true;

    const zoom = zoomOf(app);
    camera.resize(app.screen.width / zoom, app.screen.height / zoom);
    camera.moveTo(x - camera.width / 2, y - camera.height / 2);
    view.root.scale.set(zoom);
    view.root.position.set(Math.round(-camera.x * zoom), Math.round(-camera.y * zoom));
    world.update(deltaMS);
  });

  // For the browser's console.
  Object.assign(window, { game: { world, player, Lid } });
}

/** A whole zoom, with whole positions, keeps pixel art sharp. */
function zoomOf({ screen }: Application): number {
  return Math.ceil(screen.height / SIGHT_HEIGHT);
}

play();
