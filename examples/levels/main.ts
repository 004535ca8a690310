import { Application } from 'pixi.js';
import {
  type Entity,
  type Level,
  type Observer,
  openWorld,
  seamless,
  type Trip,
  type World,
} from 'zonekit';
import { type PixiView, pixiView } from 'zonekit/pixi';
import { tiled } from 'zonekit/tiled';
import { inspector, loadingScreen } from 'zonekit/ui';
import { steering } from '../island/controls.ts';
import { Hero } from '../island/hero.ts';

const ZOOM = 2;
const SEASONS = ['summer', 'winter'];

// This is all that is said of a level. Nothing lists what to unload.
const LEVELS: Level[] = SEASONS.map((name) => ({
  name,
  zones: [`${name}/maps/start`, name],
  assets: { music: { url: `${name}/tune.wav`, loader: 'music' } },
}));

const app = new Application();
const isReady = app.init({ resizeTo: window, background: '#2b72a0', roundPixels: true });

/** Retry runs this again, so nothing that can fail comes after the world has opened. */
async function start(): Promise<Trip> {
  await isReady;
  const createHero = await Hero.load();
  const view = pixiView(app);
  const world = await openWorld({
    source: SEASONS.map((name) => tiled(`${name}/island.world`, { name })),
    view,
    policy: seamless({ margin: 56 }),
    levels: { list: LEVELS },
  });
  document.body.prepend(app.canvas);
  inspector(world);

  const size = { width: app.screen.width / ZOOM, height: app.screen.height / ZOOM };
  const camera = world.observe({ x: 0, y: 0, ...size, id: 'camera', player: 'Player' });
  world.on('travelled', () => {
    playMusic(world);
    if (!world.hasCheckpoint) world.checkpoint();
  });
  // After a long load a browser may refuse to play, until the next key or tap.
  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => playMusic(world));
  walkAbout(view, world, camera, createHero);
  addMenu(world, camera);
  // For the browser's console.
  Object.assign(window, { game: { world, camera } });
  return world.levels.enter(camera);
}

function walkAbout(
  view: PixiView,
  world: World,
  camera: Observer,
  createHero: (player: Entity) => Hero,
): void {
  const direction = steering(app.canvas);
  let hero: Hero | undefined;
  // A respawn makes the player anew.
  world.on('spawned', (entity) => {
    if (entity.type !== 'Player') return;
    hero = createHero(entity);
    view.show(entity, hero);
  });

  view.root.scale.set(ZOOM);
  app.ticker.add(({ deltaMS }) => {
    const { player } = camera;
    camera.resize(app.screen.width / ZOOM, app.screen.height / ZOOM);
    if (player) {
      hero?.walk(direction(), deltaMS);
      camera.moveTo(player.x - camera.width / 2, player.y - camera.height / 2);
    }
    world.update(deltaMS);
    view.root.position.set(Math.round(-camera.x * ZOOM), Math.round(-camera.y * ZOOM));
  });
}

/** The last level's music has stopped by itself. */
function playMusic(world: World): void {
  if (!world.levels.current) return;
  const music = world.levels.asset<HTMLAudioElement>('music');
  music.play().catch(() => {});
}

function addMenu(world: World, camera: Observer): void {
  const { levels } = world;
  onClick('other', () => loadingScreen(levels.enter(camera, levels.next?.name ?? 'summer')));
  onClick('checkpoint', () => world.checkpoint());
  onClick('respawn', () => loadingScreen(() => levels.respawn(camera)));
  onClick('replay', () => loadingScreen(() => levels.replay(camera)));
  document.querySelector('nav')?.removeAttribute('hidden');
}

function onClick(id: string, action: () => void): void {
  document.getElementById(id)?.addEventListener('click', action);
}

onClick('start', () => {
  document.getElementById('start')?.remove();
  loadingScreen(start);
});
