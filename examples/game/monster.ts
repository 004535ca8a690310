import { component } from 'zonekit';
import { between, heroOf, show, walk } from './body.ts';
import { Health, isReeling } from './combat.ts';
import { hurt } from './hero.ts';
import { spawnEffect } from './things.ts';

const SIGHT = 120;
const HERO_RADIUS = 4;

/** Chases the hero on sight, at `speed` pixels a second. */
export const Monster = component(
  'Monster',
  { look: '', speed: 0, radius: 0 },
  {
    update({ look, speed, radius }, monster, ms) {
      const hero = heroOf(monster.world);
      if (!hero) return;
      const way = between(monster, hero);
      show(monster, isReeling(monster) ? `${look}_hurt` : look, { flipX: way.x < 0 });
      if (isReeling(monster)) return;

      if (monster.get(Health).hearts <= 0) {
        spawnEffect(monster, 'puff');
        // Nothing more is needed: the room counts its enemies, and the save remembers the dead.
        monster.destroy();
      } else if (way.distance < radius + HERO_RADIUS) hurt(hero, monster);
      else if (way.distance < SIGHT) walk(monster, way, (speed * ms) / 1000);
    },
  },
);
