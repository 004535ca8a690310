// The atlases, by name: what both levels use, and each one's own.

import { GATES } from './art/crypt.js';
import { BEACON, EFFECTS, FIRES, FLOE, LIT_BEACON, TORCH } from './art/effects.js';
import { stoneAnimations, treeAnimations } from './art/felling.js';
import { FURNITURE } from './art/furniture.js';
import { range } from './art/kit.js';
import { STAIRS } from './art/manor.js';
import { SUMMER_MONSTERS, WINTER_MONSTERS } from './art/monsters.js';
import { ORE, STONE_PILE, SUMMER_TREES } from './art/nature.js';
import { CREW, HERO } from './art/people.js';
import { boat, lighthouse, shining } from './art/seafaring.js';

const bobbing = (isMended) => ({ frames: [0, 1].map((bob) => boat({ isMended, bob })), hold: 7 });
const felled = ['oak', 'beech', 'pine', 'youngPine'].map((name) =>
  treeAnimations(name, SUMMER_TREES[name]),
);
const beams = range(9).map((step) => shining(step / 18));

export const ATLASES = {
  hero: HERO,
  summer: {
    ...EFFECTS,
    ...FIRES,
    ...FURNITURE,
    ...GATES,
    ...STAIRS,
    ...SUMMER_MONSTERS,
    ...CREW,
    ...Object.assign({}, ...felled),
    ...stoneAnimations('stone', STONE_PILE),
    ...stoneAnimations('ore', ORE),
    torch: TORCH,
    wreck: bobbing(false),
    sloop: bobbing(true),
  },
  winter: {
    ...WINTER_MONSTERS,
    puff: EFFECTS.puff,
    campfire: FIRES.campfire,
    floe: FLOE,
    sloop: bobbing(true),
    beacon: { frames: [BEACON] },
    beacon_open: LIT_BEACON,
    lighthouse: { frames: [lighthouse(false)] },
    lighthouse_open: { frames: [...beams, ...beams.toReversed()] },
  },
};
