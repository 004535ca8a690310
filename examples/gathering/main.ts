import { Application } from 'pixi.js';
import { Hitbox, openWorld, seamless } from 'zonekit';
import { Base, gathering, ResourceNode } from 'zonekit/gathering';
import { pixiView } from 'zonekit/pixi';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import { stockPanel } from 'zonekit/ui';

const ZOOM = 2;
const CAMP = { x: 360, y: 390 };
const FAR_AWAY = { x: 1900, y: 1900 };
const HOUR_MS = 3_600_000;

const app = new Application();
await app.init({ resizeTo: window, background: '#265c48', roundPixels: true });
document.body.prepend(app.canvas);

const saves = await openSaves('zonekit-gathering');
const save = await saves.load('auto');
const view = pixiView(app);
const work = gathering({ config: 'gathering.json', atlas: 'art/work.json' });
const world = await openWorld({
  source: tiled('valley.world'),
  view,
  policy: seamless({ margin: 56, detachDelayMs: 500 }),
  plugins: [work],
  // Their pictures are much larger than they are.
  prefabs: { Worker: [Hitbox.with({ box: { x: -6, y: -14, width: 12, height: 12 } })] },
  restore: save?.snapshot,
});

let lookingAt = CAMP;
const camera = world.observe(sight());
await world.settled();
const awayMs = save?.savedAt ? Date.now() - save.savedAt.getTime() : 0;
// The clock may have been set back, or far ahead.
work.advance(Math.min(Math.max(0, awayMs), 24 * HOUR_MS));
// The last save was damaged, and this is the one before. Autosave keeps off until it is replaced.
if (save?.error) await saves.save('auto', world, { replace: true });
saves.autosave('auto', world);
stockPanel(work);

view.root.scale.set(ZOOM);
// The time of a tab in the background counts too.
app.ticker.add(({ elapsedMS }) => {
  const { x, y, width, height } = sight();
  camera.resize(width, height);
  camera.moveTo(x, y);
  world.update(elapsedMS);
  view.root.position.set(Math.round(-camera.x * ZOOM), Math.round(-camera.y * ZOOM));
  const status = `The camp is ${world.zonesAt(CAMP)[0]?.state}.`;
  if (byId('camp').textContent !== status) byId('camp').textContent = status;
});

app.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const point = { x: camera.x + offsetX / ZOOM, y: camera.y + offsetY / ZOOM };
  const thing = world.entitiesAt(point).findLast((one) => one.has(ResourceNode) || one.has(Base));
  for (const { id } of work.gatherers()) work.order(id, thing ?? point);
});
byId('away').addEventListener('click', () => {
  lookingAt = lookingAt === CAMP ? FAR_AWAY : CAMP;
});
byId('hire').addEventListener('click', () => {
  if (work.spend({ wood: 10 })) world.spawn('Forager', CAMP);
});
byId('skip').addEventListener('click', () => work.advance(HOUR_MS));

// For the browser's console.
Object.assign(window, { game: { world, work } });

function sight() {
  const width = app.screen.width / ZOOM;
  const height = app.screen.height / ZOOM;
  return { x: lookingAt.x - width / 2, y: lookingAt.y - height / 2, width, height };
}

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
