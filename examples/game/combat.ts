import { component, type Entity, type Point } from 'zonekit';
import { between, walk } from './body.ts';

const RECOIL_MS = 180;
const RECOIL_PIXELS_A_MS = 0.14;

export const Health = component('Health', { hearts: 1, most: 1 });

/** Slides away from a blow. */
export const Recoil = component(
  'Recoil',
  { msLeft: 0, direction: { x: 0, y: 0 } },
  {
    saved: false,
    update(recoil, entity, ms) {
      walk(entity, recoil.direction, RECOIL_PIXELS_A_MS * Math.min(ms, recoil.msLeft));
      recoil.msLeft = Math.max(0, recoil.msLeft - ms);
    },
  },
);

export const isReeling = (entity: Entity) => entity.get(Recoil).msLeft > 0;

export function shove(entity: Entity, direction: Point): void {
  Object.assign(entity.get(Recoil), { msLeft: RECOIL_MS, direction });
}

export function wound(victim: Entity, attacker: Entity): void {
  victim.get(Health).hearts -= 1;
  shove(victim, between(attacker, victim));
}
