import { mixed } from '../mixed.ts';
import type { Site, Target } from './site.ts';

/**
 * A number that differs if a site's free cells, nodes or bases do. A save keeps it in place of them, so
 * that a restore can tell whether the maps are still those that its gatherers decided by.
 */
export function fingerprintOf({ ground, things }: Site): number {
  let hash = ground.fingerprint;
  // A sum, since things are met in any order.
  for (const target of things.values()) if (target) hash = (hash + hashOfTarget(target)) | 0;
  return hash;
}

function hashOfTarget({ left, top, right, bottom, thing }: Target): number {
  let hash = [left, top, right, bottom].reduce(mixed, 1);
  // The game may spend a base's stock while its range is being read.
  if (thing.role === 'base') return hash;
  for (const [kind, amount] of Object.entries(thing.holds)) {
    for (let index = 0; index < kind.length; index++) hash = mixed(hash, kind.charCodeAt(index));
    hash = mixed(hash, amount);
  }
  return hash;
}
