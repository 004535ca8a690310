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
const NOTE = `ms a step of ${BODIES} bodies. Both contestants kept every body out of the walls.`;

export async function arcade() {
  const { files, things, starts } = arcadeLevel(BODIES);
  const scenes = {
    'Walking on the ground': { starts: starts.get('floors'), gravity: 900 },
    'Flying in the open': { starts: starts.get('sky') },
    'Bouncing among walls': { starts: starts.get('pillars') },
    'The same, with solid entities': { starts: starts.get('pillars'), crates: things },
  };
  const arena = await openArena(ENTRANTS, files);
  try {
    const measures = [];
    for (const [name, scene] of Object.entries(scenes)) {
      measures.push({ name, figures: await timeSteps(arena, scene) });
    }
    return { notes: [NOTE], measures, baseline: 'Phaser' };
  } finally {
    await arena.close();
  }
}

function timeSteps(arena, scene) {
  return arena.withContestants(scene, async (contestants) => {
    const spans = await traceSpans(arena.browser, async () => {
      for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
        for (const { call } of contestants) await call('turn', STEPS_A_TURN);
      }
    });
    const stepMsOf = (name) => median(spans(name, 'turn').slice(WARM_UP_TURNS)) / STEPS_A_TURN;
    return Object.fromEntries(contestants.map(({ name }) => [name, stepMsOf(name)]));
  });
}
