// The boat, which is the way to level 2.
import type { Observer, World } from 'zonekit';
import type { Gathering } from 'zonekit/gathering';
import { loadingScreen } from 'zonekit/ui';
import { nearby } from './body.ts';
import { element, onClick, say } from './page.ts';
import { achieve, BOAT_COST, hasAchieved, listed, nextGoal } from './quest.ts';

const REACH = 56;

/** Returns what keeps its buttons up to date. */
export function harbour(world: World, work: Gathering, camera: Observer): () => void {
  onClick('mend', () => {
    if (work.spend(BOAT_COST)) achieve(world, 'boat');
    else say(`It takes ${listed(BOAT_COST)}.`);
  });
  onClick('sail', () => {
    if (nextGoal(world)?.name !== 'voyage') say('You need the sea chart and the ember first.');
    else void loadingScreen(world.levels.enter(camera), { label: 'Sailing north' });
  });
  return () => {
    const isByBoat = nearby(world, 'Boat', REACH) !== undefined;
    element('mend').hidden = !isByBoat || hasAchieved(world, 'boat');
    element('sail').hidden = !isByBoat || !hasAchieved(world, 'boat');
  };
}
