// The whole game's world: four kinds of file, two levels, and what each class of object does.
import { Enemy, Hitbox, type LevelsOptions, openWorld, rooms, seamless, type View } from 'zonekit';
import { atlasLoader } from 'zonekit/atlas';
import { gathering } from 'zonekit/gathering';
import { homes } from 'zonekit/homes';
import { ldtk } from 'zonekit/ldtk';
import { roomsFile } from 'zonekit/rooms';
import { tiled } from 'zonekit/tiled';
import { SOUNDS } from './audio.ts';
import { Health, Recoil } from './combat.ts';
import { Hero } from './hero.ts';
import { Monster } from './monster.ts';
import { Boat, Door, Effect, Fire, Look, Sign, Touch, Treasure } from './things.ts';

/** A building this far off the screen still reaches into it. */
const TALLEST = 128;

const atlas = (name: string) => ({ url: `art/${name}.json`, loader: atlasLoader });
const music = (name: string) => ({ url: `audio/${name}.mp3`, loader: 'music' });

// This is all that is said of a level. Nothing lists what to unload.
const levels: LevelsOptions = {
  common: { hero: atlas('hero'), ...SOUNDS },
  list: [
    {
      name: 'Summer',
      zones: ['summer/maps/camp', 'summer', 'crypt', { later: 'manor/*' }],
      assets: { sprites: atlas('summer'), music: music('summer'), cryptMusic: music('crypt') },
    },
    {
      name: 'Winter',
      zones: ['winter/Landing', 'winter'],
      assets: { sprites: atlas('winter'), music: music('winter') },
    },
  ],
};

function monster(look: string, hearts: number, speed: number, radius = 8) {
  return [Enemy, Recoil, Health.with({ hearts }), Monster.with({ look, speed, radius })];
}

// The gathering plugin brings the prefabs of trees, stones, the storehouse and the crew.
const prefabs = {
  Hero: [Hero, Recoil, Health.with({ hearts: 5, most: 5 })],
  Worker: [Hitbox.with({ box: { x: -7, y: -7, width: 14, height: 14 } })],
  Slime: monster('slime', 2, 24),
  Bat: monster('bat', 1, 52),
  Skeleton: monster('skeleton', 3, 36),
  King: monster('king', 10, 46, 16),
  Wisp: monster('wisp', 3, 44),
  Chest: [Touch, Treasure],
  Beacon: [Touch, Treasure.with({ look: 'beacon' })],
  Lighthouse: [Touch, Treasure.with({ look: 'lighthouse', gift: 'light' })],
  Fire: [Touch, Fire, Look.with({ look: 'campfire' })],
  Sign: [Touch, Sign],
  Boat: [Boat],
  Exit: [Door],
  Prop: [Look],
  Floe: [Look.with({ look: 'floe' })],
  Sloop: [Look.with({ look: 'sloop' })],
  Effect: [Effect],
};

export async function openIsles(view: View, restore: unknown) {
  const work = gathering({ config: 'gathering.json', atlas: 'art/summer.json' });
  const houses = homes({ plans: 'manor' });
  const world = await openWorld({
    source: [
      tiled('summer.world', { name: 'summer' }),
      roomsFile('crypt.rooms.json', { name: 'crypt' }),
      ldtk('winter.ldtk', { name: 'winter' }),
    ],
    policy: {
      summer: seamless({ margin: TALLEST }),
      crypt: rooms(),
      winter: seamless({ margin: TALLEST }),
    },
    plugins: [work, houses],
    prefabs,
    levels,
    view,
    restore,
  });
  // A new game draws its plans by chance. After a save has brought the manor back, this changes nothing.
  const door = { to: 'summer/maps/manor', entry: 'porch' };
  await houses.create('manor', { floors: ['ground', 'upper', 'attic'], door }).catch((error) => {
    world.dispose();
    throw error;
  });
  return { world, work };
}
