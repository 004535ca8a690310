import { Application } from 'pixi.js';
import { openWorld, type Point, seamless } from 'zonekit';
import { pixiView } from 'zonekit/pixi';
import { tiled } from 'zonekit/tiled';
import { inspector } from 'zonekit/ui';
import { steering } from './controls.ts';
import { Hero } from './hero.ts';

/** About how much of the world fits the window's height, in the art's pixels. */
const SIGHT_HEIGHT = 320;
/** A tree this far off the screen still reaches into it. */
const TALLEST_TREE = 56;

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#2b72a0', roundPixels: true });
  document.body.append(app.canvas);

  const view = pixiView(app);
  const policy = seamless({ margin: TALLEST_TREE });
  const world = await openWorld({ source: tiled('island.world'), view, policy });
  inspector(world);

  const start = world.zones.get('maps/start');
  if (!start) throw new Error('island.world lists no maps/start.tmx');
  const camera = world.observe(start.bounds);
  await world.settled();
  const spawn = [...start.entities].find((entity) => entity.type === 'PlayerSpawn');
  if (!spawn) throw start.error ?? new Error('maps/start.tmx has no PlayerSpawn');

  // In the maps' own object layer, the hero passes behind and in front of trees.
  const hero = view.layer('things').addChild(await Hero.load());
  hero.position.copyFrom(spawn);

  function isWalkable({ x, y }: Point): boolean {
    const [zone] = world.zonesAt({ x, y });
    if (zone?.state !== 'attached') return false;
    return !zone.tileAt(x, y, 'sea') && !zone.tileAt(x, y, 'obstacles');
  }

  const direction = steering(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    hero.walk(direction(), deltaMS, isWalkable);
    hero.zIndex = hero.y;

    // A whole zoom and whole positions keep pixel art sharp.
    const zoom = Math.ceil(app.screen.height / SIGHT_HEIGHT);
    camera.resize(app.screen.width / zoom, app.screen.height / zoom);
    camera.moveTo(hero.x - camera.width / 2, hero.y - camera.height / 2);
    view.root.scale.set(zoom);
    view.root.position.set(Math.round(-camera.x * zoom), Math.round(-camera.y * zoom));
    world.update(deltaMS);
  });

  // For the browser's console.
  Object.assign(window, { game: { world, hero } });
}

play();
