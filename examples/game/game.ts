import { Application, UPDATE_PRIORITY, type WebGLRenderer } from 'pixi.js';
import { type Trip, ZonekitError } from 'zonekit';
import { pixiView } from 'zonekit/pixi';
import type { Saves } from 'zonekit/saves';
import { fade } from 'zonekit/ui';
import { playMusic, playSound } from './audio.ts';
import { towards } from './body.ts';
import { follow, sightOf } from './camera.ts';
import { shove } from './combat.ts';
import { listenTo } from './controls.ts';
import { Crew } from './crew.ts';
import { harbour } from './harbour.ts';
import { rest } from './hero.ts';
import { addMenus, isPaused, showStatus } from './hud.ts';
import { say } from './page.ts';
import { watchContext } from './trouble.ts';
import { openIsles } from './world.ts';

const UNSAVED: Record<string, string> = {
  'save-conflict': 'Not saved: the game has gone on in another tab',
  storage: 'Not saved: storage is full or has failed',
};

const app = new Application();
/** PixiJS downloads its renderer first. */
export const isReady = app
  .init({ resizeTo: window, background: '#14131f', roundPixels: true })
  .then(outliveLostContexts);

/** With no context PixiJS throws at any shader that is new, and its ticker then stops for good. */
function outliveLostContexts(): void {
  const { context } = app.renderer as WebGLRenderer;
  app.ticker.remove(app.render, app);
  const render = () => {
    if (!context?.isLost) app.render();
  };
  app.ticker.add(render, undefined, UPDATE_PRIORITY.LOW);
  watchContext(app.canvas);
}

/** Opens the saved game, or a new one, and gives the trip that ends where the player stands. */
export async function play(saves: Saves): Promise<Trip> {
  const save = await saves.load('auto');
  const view = pixiView(app, { sortByDepth: ['Things'] });
  const { world, work } = await openIsles(view, save?.snapshot);
  // The last save was damaged, and this is the one before. Autosave keeps off until it is replaced.
  if (save?.error) {
    await saves.save('auto', world, { replace: true }).catch((error) => {
      world.dispose();
      throw error;
    });
  }
  // With an id, the camera and its player go on from where a save or a checkpoint left them.
  const camera = world.observe({
    x: 0,
    y: 0,
    ...sightOf(app.screen),
    id: 'camera',
    player: 'Hero',
    fade: fade({ color: '#14131f', durationMs: 140 }),
  });

  world.on('travelled', (to, from) => {
    playMusic(world, to.space === 'crypt' ? 'cryptMusic' : 'music');
    document.body.dataset.space = to.space;
    if (to.props.title) say(`${to.props.title}`);
    if (to.space === 'winter') world.data.voyage = true;
    if (!world.hasCheckpoint || (from && from.space !== to.space)) rest(world);
  });
  world.on('refused', (door, refusal) => {
    if (refusal !== 'locked' || !camera.player) return;
    const { x, y, width, height } = door.zone.bounds;
    shove(camera.player, towards(door, { x: x + width / 2, y: y + height / 2 }));
    playSound(world, 'locked');
    say('Locked until the room is cleared');
  });
  world.on('error', (error) => {
    console.error(error);
    const warning = error instanceof ZonekitError && UNSAVED[error.code];
    if (warning) say(warning);
  });
  const stop = world.on('travelled', () => {
    saves.autosave('auto', world, { everyMs: 10_000 });
    stop();
  });

  const crew = new Crew(world, work, view.root);
  const updateHarbour = harbour(world, work, camera);
  function step(ms: number): void {
    if (!isPaused()) world.update(ms);
    follow(camera, view.root, app.screen);
    showStatus(world, work);
    crew.update();
    updateHarbour();
  }
  app.ticker.add(({ deltaMS }) => step(deltaMS));
  document.body.prepend(app.canvas);
  listenTo(app.canvas, view.root, (point) => crew.pointAt(point));
  addMenus(world);

  // For the browser's console.
  Object.assign(window, { game: { app, world, work, camera, step } });
  return camera.travel();
}
