// What follows when the maps under a restored or renewed site are not those that it had before.
import { goalAt } from '../paths/goal.ts';
import { endOf, isBarred } from '../paths/leg.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Site } from './site.ts';
import type { State } from './state.ts';

/** With the same maps nobody is stirred, so that reading them again changes nothing that happens. */
export function stirIfRedrawn(site: Site, state: State): void {
  if (site.formerFingerprint === undefined || !state.land.isRead(site)) return;
  const isRedrawn = site.formerFingerprint !== fingerprintOf(site);
  site.formerFingerprint = undefined;
  if (!isRedrawn) return;
  for (const gatherer of site.crew) {
    if (canGoOn(gatherer, site, state.timeMs)) state.wake(gatherer);
    else state.interrupt(gatherer);
  }
}

/** Whether its way is still free, and still ends at its target. */
function canGoOn({ leg, at, targets: [target] }: SimulatedGatherer, site: Site, timeMs: number) {
  const { ground, spec, things } = site;
  if (leg && isBarred(ground, spec.lattice, leg, timeMs)) return false;
  if (!target) return true;
  const goal = things.get(target);
  const end = ground.cellAt(leg ? endOf(leg) : at);
  if (!goal || end === undefined) return false;
  return goalAt([goal], ground, end) !== undefined;
}
