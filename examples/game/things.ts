// What stands about in the world. An object's properties in the editor set the fields of the same name.
import { component, type Entity } from 'zonekit';
import { playSound } from './audio.ts';
import { between, feetOf, heroOf, show } from './body.ts';
import { Health } from './combat.ts';
import { rest } from './hero.ts';
import { say } from './page.ts';
import { achieve, hasAchieved } from './quest.ts';

export const Look = component(
  'Look',
  { look: '' },
  { attach: ({ look }, thing) => show(thing, look) },
);

/** Emits `touched` each time that the hero comes within reach. */
export const Touch = component(
  'Touch',
  { reach: 22, isNear: false },
  {
    saved: false,
    update(touch, thing) {
      const hero = heroOf(thing.world);
      const isNear = hero !== undefined && between(thing, hero).distance < touch.reach;
      if (isNear && !touch.isNear && hero.get(Health).hearts > 0) thing.emit('touched', hero);
      touch.isNear = isNear;
    },
  },
);

export const Sign = component(
  'Sign',
  { text: '' },
  { spawn: ({ text }, sign) => sign.on('touched', () => say(text)) },
);

export const Fire = component('Fire', undefined, {
  spawn(_, fire) {
    fire.on('touched', () => {
      rest(fire.world);
      playSound(fire.world, 'chime');
      say('You rest by the fire. If you fall, you will wake here.');
    });
  },
});

/** A chest to open, or a beacon to light. Setting `isOpen` is all it takes for it to stay so. */
export const Treasure = component(
  'Treasure',
  { look: 'chest', gift: '', isOpen: false },
  {
    spawn(treasure, thing) {
      thing.on('touched', () => {
        if (treasure.isOpen || !achieve(thing.world, treasure.gift)) return;
        treasure.isOpen = true;
        rest(thing.world);
        if (treasure.look === 'chest') spawnEffect(thing, treasure.gift);
      });
    },
    update: ({ look, isOpen }, thing) => show(thing, isOpen ? `${look}_open` : look),
  },
);

export const Boat = component('Boat', undefined, {
  update: (_, boat) => show(boat, hasAchieved(boat.world, 'boat') ? 'sloop' : 'wreck'),
});

/** Only a look: the exit itself refuses until its room is cleared. */
export const Door = component(
  'Door',
  { look: '' },
  {
    update({ look }, door) {
      const isLocked = door.props.lockedUntilCleared && !door.zone.isCleared;
      if (look) show(door, isLocked ? `${look}_locked` : look);
    },
  },
);

export const Effect = component(
  'Effect',
  { look: '' },
  {
    attach({ look }, effect) {
      show(effect, look, { loop: false });
      effect.on('animationEnd', () => effect.destroy());
    },
  },
);

export function spawnEffect(at: Entity, look: string): void {
  const { x, y } = feetOf(at);
  at.world.spawn('Effect', { x, y: y + 1, space: at.zone.space, props: { look } });
}
