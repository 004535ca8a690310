import { Graphics } from 'pixi.js';
import { component, type Entity } from 'zonekit';

const REACH = 26;
const SWING_MS = 200;
const SLIME_PIXELS_A_MS = 0.015;
const SLIME_KEEPS_OFF = 16;

export const Health = component('Health', { hp: 2 });

/** Creeps towards the player. */
export const Creep = component(
  'Creep',
  {},
  {
    update(_, slime, ms) {
      const [player] = slime.world.query([], { type: 'Player' });
      if (!player) return;
      const distance = distanceBetween(slime, player);
      if (distance < SLIME_KEEPS_OFF) return;
      const share = (SLIME_PIXELS_A_MS * ms) / distance;
      const x = slime.x + (player.x - slime.x) * share;
      const y = slime.y + (player.y - slime.y) * share;
      if (!slime.zone.isSolidAt(x, slime.y)) slime.moveTo(x, slime.y);
      if (!slime.zone.isSolidAt(slime.x, y)) slime.moveTo(slime.x, y);
    },
  },
);

/** A ring around the player that flashes at each blow. */
export class Sword extends Graphics {
  constructor() {
    super({ alpha: 0 });
    this.circle(0, 0, REACH).stroke({ color: '#fbdd7c', width: 2 });
  }

  strike(player: Entity): void {
    this.alpha = 1;
    this.position.set(player.x, player.y);
    for (const victim of player.world.query(Health)) {
      if (distanceBetween(victim, player) > REACH) continue;
      const health = victim.get(Health);
      health.hp -= 1;
      // Nothing more is needed: the room counts its enemies, and the save remembers the dead.
      if (health.hp <= 0) victim.destroy();
    }
  }

  fade(ms: number): void {
    this.alpha = Math.max(0, this.alpha - ms / SWING_MS);
  }
}

function distanceBetween(a: Entity, b: Entity): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
