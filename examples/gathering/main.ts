import { Application } from 'pixi.js';
import { Hitbox, openWorld, type Point, seamless } from 'zonekit';
import { Base, gathering, ResourceNode } from 'zonekit/gathering';
import { pixiView } from 'zonekit/pixi';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';
import { stockPanel } from 'zonekit/ui';

const ZOOM = 2;
const CAMP = { x: 360, y: 390 };
const FAR_AWAY = { x: 1900, y: 1900 };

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

const size = { width: app.screen.width / ZOOM, height: app.screen.height / ZOOM };
const cornerFor = ({ x, y }: Point) => ({ x: x - size.width / 2, y: y - size.height / 2 });
const camera = world.observe({ ...cornerFor(CAMP), ...size });
let isAway = false;
await world.settled();
if (save?.savedAt) work.advance(Math.max(0, Date.now() - save.savedAt.getTime()));
saves.autosave('auto', world);
stockPanel(work);

view.root.scale.set(ZOOM);
// The time of a tab in the background counts too.
app.ticker.add(({ elapsedMS }) => {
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
  isAway = !isAway;
  const { x, y } = cornerFor(isAway ? FAR_AWAY : CAMP);
  camera.moveTo(x, y);
});
byId('hire').addEventListener('click', () => {
  if (work.spend({ wood: 10 })) world.spawn('Forager', CAMP);
});
byId('skip').addEventListener('click', () => work.advance(3_600_000));

// For the browser's console.
Object.assign(window, { game: { world, work } });

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
