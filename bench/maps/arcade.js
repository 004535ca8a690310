// What an Arcade step costs with `view.addCollider`, and with Phaser's own colliders.
import { median } from '../statistics.js';
import { arcadeLevel } from './arcade-level.js';
import { openArena } from './arena.js';
import { traceSpans } from './trace.js';

const BODIES = 300;
const STEPS_A_TURN = 60;
const WARM_UP_TURNS = 5;
const TURNS = 15;

const ENTRANTS = ['zonekit', 'Phaser'].map((name) => ({ name, script: 'arcade.js' }));
const SCENES = {
  'walking on the ground': { band: 'floors', gravity: 900 },
  'flying in the open': { band: 'sky' },
  'bouncing among walls': { band: 'pillars' },
  'the same, with solid entities': { band: 'pillars', hasSolidEntities: true },
};

export async function arcade() {
  const measures = [];
  for (const [name, scene] of Object.entries(SCENES)) {
    measures.push({ name, figures: await timeSteps(scene) });
  }
  const notes = [
    `ms a step of ${BODIES} bodies. Both contestants kept every body out of the walls.`,
  ];
  return { notes, measures, baseline: 'Phaser' };
}

async function timeSteps(scene) {
  const { files, starts, crates } = arcadeLevel(scene, BODIES);
  const arena = await openArena(ENTRANTS, files);
  try {
    return await arena.withContestants({ ...scene, starts, crates }, async (contestants) => {
      const spans = await traceSpans(arena.browser, async () => {
        for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
          for (const { call } of contestants) await call('turn', STEPS_A_TURN);
        }
      });
      const stepMsOf = (name) => median(spans(name, 'turn').slice(WARM_UP_TURNS)) / STEPS_A_TURN;
      return Object.fromEntries(contestants.map(({ name }) => [name, stepMsOf(name)]));
    });
  } finally {
    await arena.close();
  }
}
