// The story. What has been achieved is in `world.data`, and so in every save and checkpoint.
import type { World } from 'zonekit';
import type { Amounts } from 'zonekit/gathering';
import { playSound } from './audio.ts';
import { heroOf } from './body.ts';
import { Health } from './combat.ts';
import { say } from './page.ts';

export const BOAT_COST = { wood: 200, stone: 100, metal: 30 };

export function listed(amounts: Amounts): string {
  return Object.entries(amounts)
    .map(([kind, amount]) => `${amount} ${kind}`)
    .join(', ');
}

/** In the order in which they are suggested. The compass points to the middle of `zone`. */
const GOALS = [
  { name: 'chart', zone: 'summer/maps/manor', text: "Find the sea chart in the manor's attic" },
  { name: 'ember', zone: 'summer/maps/crypt', text: 'Take the ember from the crypt' },
  { name: 'boat', zone: 'summer/maps/camp', text: `Mend the boat: ${listed(BOAT_COST)}` },
  { name: 'voyage', zone: 'summer/maps/camp', text: 'Set sail from the jetty' },
  { name: 'west', zone: 'winter/West', text: 'Light the west beacon' },
  { name: 'east', zone: 'winter/East', text: 'Light the east beacon' },
  { name: 'light', zone: 'winter/Cape', text: 'Carry the ember to the lighthouse' },
];

const NEWS: Record<string, string> = {
  heart: 'You feel stronger: one more heart!',
  chart: 'You found the sea chart!',
  ember: 'You found the last ember!',
  boat: 'The boat is mended!',
  west: 'The west beacon burns!',
  east: 'The east beacon burns!',
  light: 'The Northlight shines again!',
};

export const hasAchieved = (world: World, name: string) => name in world.data;

export const nextGoal = (world: World) => GOALS.find(({ name }) => !hasAchieved(world, name));

/** Returns false if it is too soon. */
export function achieve(world: World, name: string): boolean {
  if (name === 'light' && nextGoal(world)?.name !== 'light') {
    say('The door is frozen shut. Light both beacons first.');
    return false;
  }
  const health = heroOf(world)?.get(Health);
  if (health && name === 'heart') health.most += 1;
  world.data[name] = world.timeMs;
  say(NEWS[name] ?? '');
  playSound(world, 'fanfare');
  return true;
}
