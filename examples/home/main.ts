import { Application } from 'pixi.js';
import { component, type Observer, openWorld } from 'zonekit';
import { type Home, homes, plans } from 'zonekit/homes';
import { pixiView } from 'zonekit/pixi';
import { openSaves } from 'zonekit/saves';
import { fade } from 'zonekit/ui';
import { steering } from '../island/controls.ts';
import { Hero } from '../island/hero.ts';

/** The largest floor with a margin, in the art's pixels. */
const SIGHT = { width: 320, height: 200 };
const LIT_LAMP_TILE = 13;

const Light = component(
  'Light',
  { on: false },
  { update: (light, lamp) => light.on && lamp.showTile(LIT_LAMP_TILE) },
);

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#191c26', roundPixels: true });
  document.body.prepend(app.canvas);

  const view = pixiView(app);
  const saves = await openSaves('home');
  const save = await saves.load('auto');
  const houses = homes();
  const world = await openWorld({
    source: plans('garden.jsonc'),
    view,
    prefabs: { Lamp: [Light] },
    plugins: [houses],
    restore: save?.snapshot,
  });
  // The last save was damaged, and this is the one before. Autosave keeps off until it is replaced.
  if (save?.error) await saves.save('auto', world, { replace: true });
  saves.autosave('auto', world);
  // After a save has brought the house back, this changes nothing.
  const house = await houses.create('house', { floors: 3, door: { to: 'garden' } });

  const camera = world.observe({
    x: 0,
    y: 0,
    ...SIGHT,
    id: 'camera',
    player: 'Player',
    fade: fade({ durationMs: 120 }),
  });
  const trip = camera.travel();
  await Promise.all([world.settled(), trip.done]);
  const { player } = camera;
  if (!player) throw new Error('the trip made no player');
  const hero = (await Hero.load())(player);
  view.show(player, hero);

  const direction = steering(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    hero.walk(direction(), deltaMS);
    camera.moveTo(player.x - SIGHT.width / 2, player.y - SIGHT.height / 2);
    const underfoot = { x: player.x, y: player.y, space: camera.space };
    for (const lamp of world.entitiesAt(underfoot, { type: 'Lamp' })) lamp.get(Light).on = true;
    world.update(deltaMS);

    const { screen } = app;
    const zoom =
      Math.floor(Math.min(screen.width / SIGHT.width, screen.height / SIGHT.height)) || 1;
    const { width, height } = player.zone.bounds;
    view.root.scale.set(zoom);
    view.root.position.set(
      (screen.width - width * zoom) >> 1,
      (screen.height - height * zoom) >> 1,
    );
    showFloor(house, camera);
  });
  addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (!repeat && !ctrlKey && !metaKey && !altKey) rebuild(house, camera, key.toLowerCase());
  });

  // For the browser's console.
  Object.assign(window, { game: { world, camera, house, Light } });
}

function rebuild(house: Home, camera: Observer, key: string): void {
  const here = house.indexOf(camera);
  const index = Number.parseInt(key, 10) - 1;
  if (house.floors[index]) house.switchTo(camera, index);
  if (key === 'b') void house.addFloor();
  // The ground floor has the only way out.
  if (key === 'x' && here) void house.removeFloor(here);
}

function showFloor(house: Home, camera: Observer): void {
  const here = house.indexOf(camera);
  const text = here === undefined ? 'Garden' : `Floor ${here + 1} of ${house.floors.length}`;
  const label = document.querySelector('output');
  if (label && label.value !== text) label.value = text;
}

play();
