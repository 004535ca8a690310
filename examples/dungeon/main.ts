import { Application } from 'pixi.js';
import { component, Enemy, openWorld, rooms } from 'zonekit';
import { pixiView } from 'zonekit/pixi';
import { dungeon, roomsFile } from 'zonekit/rooms';
import { fade } from 'zonekit/ui';
import { steering } from '../island/controls.ts';
import { Hero } from '../island/hero.ts';
import { Creep, Health, Sword } from './combat.ts';

/** The largest room and a margin, in the art's pixels. */
const SIGHT = { width: 288, height: 208 };
const OPEN_DOOR_TILE = 6;

/** Only a look: the exit itself refuses until its room is cleared. */
const Portcullis = component(
  'Portcullis',
  {},
  {
    update: (_, door) => door.zone.isCleared && door.showTile(OPEN_DOOR_TILE),
  },
);

function say(text: string): void {
  document.querySelector('[role=status]')?.replaceChildren(text);
}

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#12131f', roundPixels: true });
  document.body.append(app.canvas);

  const view = pixiView(app);
  const crypt = dungeon();
  const world = await openWorld({
    source: roomsFile(),
    view,
    policy: rooms(),
    plugins: [crypt],
    prefabs: {
      Slime: [Enemy, Health, Creep],
      Exit: (props) => (props.lockedUntilCleared ? [Portcullis] : []),
    },
  });

  world.on('travelled', (room) => say(`${room.props.title}`));
  world.on('refused', (_, refusal) => {
    say(refusal === 'locked' ? 'Locked until the room is cleared' : 'No way through');
  });
  crypt.on('cleared', (room) => say(`${room.props.title} is cleared`));
  crypt.on('completed', () => say('The dungeon is completed!'));

  const camera = world.observe({
    x: 0,
    y: 0,
    ...SIGHT,
    player: 'Player',
    fade: fade({ durationMs: 120 }),
  });
  const trip = camera.travel();
  await Promise.all([world.settled(), trip.done]);
  const { player } = camera;
  if (!player) throw new Error('the trip brought no player');

  const hero = (await Hero.load())(player);
  const sword = view.root.addChild(new Sword());
  view.show(player, hero);
  addEventListener('keydown', ({ code, repeat }) => {
    if (code === 'Space' && !repeat) sword.strike(player);
  });

  const direction = steering(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    // Walking onto an exit takes it.
    hero.walk(direction(), deltaMS);
    sword.fade(deltaMS);
    world.update(deltaMS);

    const { screen } = app;
    const { x, y, width, height } = player.zone.bounds;
    const fit = Math.min(screen.width / SIGHT.width, screen.height / SIGHT.height);
    const zoom = Math.max(1, Math.floor(fit));
    view.root.scale.set(zoom);
    view.root.x = Math.round(screen.width / 2 - (x + width / 2) * zoom);
    view.root.y = Math.round(screen.height / 2 - (y + height / 2) * zoom);
  });

  // For the browser's console.
  Object.assign(window, { game: { world, player, crypt } });
}

play();
