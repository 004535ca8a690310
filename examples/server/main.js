// A headless server that keeps zones loaded around its players. Bots stand in for their sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import { component, openWorld } from 'zonekit';
import { tiled } from 'zonekit/tiled';

const TICK_MS = 50;
const TICKS = 100;
const SIGHT = { width: 320, height: 240 };

const Loot = component('Loot', { takenBy: '' });

const world = await openWorld({
  source: tiled(new URL('../island/public/island.world', import.meta.url)),
  prefabs: { Chest: [Loot] },
  // A server has no frame to draw, and can spend more of a tick on loading.
  frameBudgetMs: 20,
});

/** Each player is an observer. A zone stays for as long as anybody needs it. */
const players = new Map();

function join(name, { x, y }) {
  players.set(name, world.observe({ x, y, ...SIGHT }));
}

function move(name, dx, dy) {
  const sight = players.get(name);
  sight.moveTo(sight.x + dx, sight.y + dy);
  for (const chest of world.entitiesAt(sight, { type: 'Chest' })) {
    const loot = chest.get(Loot);
    if (loot.takenBy) continue;
    loot.takenBy = name;
    console.log(`${name} loots ${chest.id}`);
  }
}

function leave(name) {
  players.get(name).dispose();
  players.delete(name);
}

function report() {
  // Unlike a walk through world.zones, this does not make every zone of a baked world.
  const inMemory = world.stats.inUse;
  console.log(`${players.size} players, ${inMemory.length} of ${world.zones.size} zones in memory`);
}

const bots = [
  { name: 'red', x: 400, y: 1200, dx: 24, dy: 0 },
  { name: 'green', x: 1600, y: 3000, dx: 0, dy: -24 },
  { name: 'blue', x: 3000, y: 1300, dx: -24, dy: 0 },
];
for (const bot of bots) join(bot.name, bot);
await world.settled();

for (let tick = 0; tick < TICKS; tick++) {
  for (const { name, dx, dy } of bots) move(name, dx, dy);
  world.update(TICK_MS);
  if (tick % 20 === 0) report();
  await sleep(TICK_MS);
}

for (const { name } of bots) leave(name);
// Zones linger for three seconds after the last player has gone.
world.update(3000);
await world.settled();
report();
console.log(`The save remembers ${Object.keys(world.snapshot().zones).length} zones.`);
world.dispose();
