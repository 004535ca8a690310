import { Application } from 'pixi.js';
import { component, openWorld, type Point, seamless } from 'zonekit';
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
  const world = await openWorld({
    source: tiled('island.world'),
    view,
    policy: seamless({ margin: TALLEST_TREE }),
    prefabs: { Chest: [Lid] },
    restore: (await saves.load('auto'))?.snapshot,
  });
  saves.autosave('auto', world);
  inspector(world);

  // With an id, the camera starts where the save left it.
  const start = world.zones.get('maps/start');
  if (!start) throw new Error('island.world lists no maps/start.tmx');
  const camera = world.observe({ ...start.bounds, id: 'camera' });
  await world.settled();

  function newPlayer() {
    const [spawn] = world.query([], { type: 'PlayerSpawn' });
    if (!spawn) throw start?.error ?? new Error('maps/start.tmx has no PlayerSpawn');
    return world.spawn('Player', { x: spawn.x, y: spawn.y, id: 'player', outlivesZones: true });
  }

  function isWalkable({ x, y }: Point): boolean {
    const [zone] = world.zonesAt({ x, y });
    if (zone?.state !== 'attached') return false;
    return !zone.tileAt(x, y, 'sea') && !zone.tileAt(x, y, 'obstacles');
  }

  const player = world.entity('player') ?? newPlayer();
  const hero = await Hero.load(player);
  view.show(player, hero);

  const direction = steering(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    hero.walk(direction(), deltaMS, isWalkable);
    const { x, y } = player;
    const reach = {
      x: x - ARMS_REACH,
      y: y - ARMS_REACH,
      width: 2 * ARMS_REACH,
      height: 2 * ARMS_REACH,
    };
    // This is all that it takes for a chest to stay open, across unloading and across saves.
    for (const chest of world.entitiesAt(reach, { type: 'Chest' })) chest.get(Lid).open = true;

    // A whole zoom and whole positions keep pixel art sharp.
    const zoom = Math.ceil(app.screen.height / SIGHT_HEIGHT);
    camera.resize(app.screen.width / zoom, app.screen.height / zoom);
    camera.moveTo(x - camera.width / 2, y - camera.height / 2);
    view.root.scale.set(zoom);
    view.root.position.set(Math.round(-camera.x * zoom), Math.round(-camera.y * zoom));
    world.update(deltaMS);
  });

  // For the browser's console.
  Object.assign(window, { game: { world, player, Lid } });
}

play();
