// A game that saves for ever, for a test to kill. It prints each count once that save is safe.
import { openWorld } from 'zonekit';
import { openSaves } from 'zonekit/saves';
import { tiled } from 'zonekit/tiled';

const [folder] = process.argv.slice(2);
const saves = await openSaves(`${folder}/saves`);
const save = await saves.load('one');
const world = await openWorld({ source: tiled(`${folder}/land.world`), restore: save?.snapshot });
const zones = [...world.zones.values()];
for (const zone of zones) zone.pin();
await world.settled();

for (let count = (world.data.count ?? 0) + 1; ; count++) {
  world.data.count = count;
  Object.assign(zones[count % zones.length].data, { count, bulk: 'x'.repeat(count % 50_000) });
  await saves.save('one', world);
  console.log(count);
}
