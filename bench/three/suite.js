// The worst main-thread task while a 3D zone comes in.
import { PNG } from 'pngjs';
import { median } from '../statistics.js';
import { openArena } from './arena.js';
import { traceTasks } from './trace.js';
import { KINDS, TRIANGLES, ZONES } from './workload.js';

const ROUNDS = 3;
const TARGET = [1, 4];

export async function three() {
  const arena = await openArena();
  try {
    const measures = [];
    for (const kind of KINDS) {
      await checkPixels(arena, `${kind}.json`);
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await bringInEach(arena, `${kind}.json`));
      measures.push(...measuresOf(kind, rounds));
    }
    const notes = [`Chromium ${arena.browser.version()}. Both contestants drew the same pixels.`];
    return { notes, measures, baseline: 'GLTFLoader' };
  } finally {
    await arena.close();
  }
}

/** Really draws, so that nobody wins by drawing less. */
function checkPixels(arena, world) {
  return arena.withContestants({ world, draws: true }, async (contestants) => {
    const pictures = [];
    for (const { call } of contestants) {
      await call('bringIn', 0);
      const [, base64] = (await call('picture')).split(',');
      pictures.push(PNG.sync.read(Buffer.from(base64, 'base64')).data);
    }
    const [ours, theirs] = pictures;
    if (new Set(ours).size < 50 || !ours.equals(theirs))
      throw new Error(`${world} was drawn differently`);
  });
}

/** For each contestant, each zone's tasks and the frames that it took. */
function bringInEach(arena, world) {
  return arena.withContestants({ world }, async (contestants) => {
    const frames = new Map(contestants.map(({ name }) => [name, []]));
    const tasksOf = await traceTasks(arena.browser, async () => {
      for (let zone = 0; zone < ZONES; zone++) {
        for (const { name, call } of contestants) {
          const drawn = await call('bringIn', zone);
          if (drawn.triangles !== TRIANGLES)
            throw new Error(`${name} drew ${drawn.triangles} triangles`);
          frames.get(name).push(drawn.frames);
          await call('steady');
          await call('leave', zone);
        }
      }
    });
    const zonesOf = (name) =>
      tasksOf(name).map((tasks, zone) => ({
        tasks,
        steady: tasksOf(`${name} steady`)[zone],
        frames: frames.get(name)[zone],
      }));
    return new Map(contestants.map(({ name }) => [name, zonesOf(name)]));
  });
}

function measuresOf(kind, rounds) {
  const worst = ({ tasks }) => Math.max(...tasks);
  const total = ({ tasks }) => tasks.reduce((sum, ms) => sum + ms);
  const medians = (measure, from, to) => {
    const of = (name) =>
      median(rounds.flatMap((round) => round.get(name).slice(from, to)).map(measure));
    return Object.fromEntries([...rounds[0].keys()].map((name) => [name, of(name)]));
  };
  return [
    {
      name: `${kind}: ms of the worst task, a page's first zone`,
      figures: medians(worst, 0, 1),
      target: TARGET,
    },
    {
      name: `${kind}: ms of the worst task, later zones`,
      figures: medians(worst, 1),
      target: TARGET,
    },
    {
      name: `${kind}: ms of a steady frame, for scale`,
      figures: medians(({ steady }) => Math.max(...steady), 1),
    },
    { name: `${kind}: ms of all tasks, later zones`, figures: medians(total, 1) },
    {
      name: `${kind}: frames until a later zone is seen`,
      figures: medians(({ frames }) => frames, 1),
    },
  ];
}
