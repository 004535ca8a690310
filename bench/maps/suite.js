// What a map costs in zonekit and in its peers. docs/benchmark.md describes the method.
import { PNG } from 'pngjs';
import { median } from '../statistics.js';
import { openArena } from './arena.js';
import { heapMegabytes } from './heap.js';
import { traceSpans } from './trace.js';
import { WORLDS } from './workload.js';

const ROUNDS = 3;
const WARM_UP_MAPS = 2;
const EARLY_MAPS = 10;
const RESIDENT_MAPS = 5;
const TURNS_OF_FRAMES = 4;

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const WHERE_FOUR_MEET = WORLDS.block[3];

const PHASERS_OWN = [
  { name: 'Phaser', script: 'phaser.js', options: { gpuLayer: false } },
  { name: 'Phaser GPU layer', script: 'phaser.js', options: { gpuLayer: true } },
];

export function maps() {
  const peers = [...PHASERS_OWN, { name: '@pixi/tilemap', script: 'pixi-tilemap.js' }];
  return compare([{ name: 'zonekit', script: 'zonekit.js' }, ...peers], {
    small: [2, 3],
    large: [1, 15],
    memory: [1, 20],
    frame: [1, 1],
  });
}

/** The same within one engine: `phaserView` beside Phaser's own tilemaps. */
export function phaser() {
  return compare([{ name: 'zonekit in Phaser', script: 'zonekit-phaser.js' }, ...PHASERS_OWN], {
    large: [1, 10],
    memory: [1, 15],
  });
}

async function compare(entrants, targets) {
  const arena = await openArena(entrants);
  try {
    await checkPixels(arena, 'block', WHERE_FOUR_MEET);
    await checkPixels(arena, 'large', middleOf(WORLDS.large[1]));
    const small = medians(await inRounds(() => timeBringingIn(arena, 'small')));
    const walks = await inRounds(() => timeBringingIn(arena, 'large'));
    const large = medians(walks);
    const early = medians(walks, EARLY_MAPS);
    const frame = medians(await inRounds(() => timeSteadyFrames(arena)));
    const { each, total } = await weighLargeMaps(arena);
    return {
      notes: [`Chromium ${arena.browser.version()}. Every contestant drew the same pixels.`],
      measures: [
        { name: 'ms to bring in and draw a small map', figures: small, target: targets.small },
        { name: 'ms to bring in and draw a large map', figures: large, target: targets.large },
        {
          name: `the same, in the first ${EARLY_MAPS} only`,
          figures: early,
          target: targets.large,
        },
        { name: 'MB a resident large map', figures: each, target: targets.memory },
        { name: `MB in all, with ${RESIDENT_MAPS} large maps`, figures: total },
        { name: 'ms a steady frame', figures: frame, target: targets.frame },
      ],
    };
  } finally {
    await arena.close();
  }
}

/** Really draws, so that nobody wins by drawing less. */
function checkPixels(arena, world, centre) {
  return arena.withContestants({ world, draws: true }, async (contestants) => {
    let expected;
    for (const { name, call } of contestants) {
      const url = await call('picture', centre);
      const { data } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
      expected ??= data;
      if (new Set(data).size < 256) throw new Error(`${name} drew no map in the ${world} world`);
      if (!data.equals(expected)) throw new Error(`${name} drew the ${world} world differently`);
    }
  });
}

async function inRounds(sample) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await sample());
  return rounds;
}

/** Each contestant's median, over the first `count` samples of every round. */
function medians(rounds, count = Infinity) {
  const medianOf = (name) => median(rounds.flatMap((samples) => samples.get(name).slice(0, count)));
  return Object.fromEntries([...rounds[0].keys()].map((name) => [name, medianOf(name)]));
}

function timeBringingIn(arena, world) {
  return arena.withContestants({ world }, async (contestants) => {
    const spans = await traceSpans(arena.browser, async () => {
      for (const map of WORLDS[world]) {
        for (const { call } of contestants) {
          const frames = await call('bringIn', middleOf(map));
          await call('dropUnseen');
          await call('idle', frames);
        }
      }
    });
    const samplesOf = (name) => {
      const idleMs = spans(name, 'idle');
      const ownMs = spans(name, 'bring in').map((ms, map) => ms - idleMs[map]);
      return ownMs.slice(WARM_UP_MAPS);
    };
    return new Map(contestants.map(({ name }) => [name, samplesOf(name)]));
  });
}

function timeSteadyFrames(arena) {
  return arena.withContestants({ world: 'block' }, async (contestants) => {
    for (const { call } of contestants) {
      await call('bringIn', WHERE_FOUR_MEET);
      await call('warmUp', WHERE_FOUR_MEET);
    }
    const spans = await traceSpans(arena.browser, async () => {
      for (let turn = 0; turn < TURNS_OF_FRAMES; turn++) {
        for (const { call } of contestants) await call('pan', WHERE_FOUR_MEET);
      }
    });
    return new Map(contestants.map(({ name }) => [name, spans(name, 'frame')]));
  });
}

/** The first map also pays for what all maps share, so `each` is what the others add. */
function weighLargeMaps(arena) {
  return arena.withContestants({ world: 'large' }, async (contestants) => {
    const [first, ...others] = WORLDS.large.slice(0, RESIDENT_MAPS);
    const each = {};
    const total = {};
    for (const { name, page, call } of contestants) {
      await call('bringIn', middleOf(first));
      const withOne = await heapMegabytes(page);
      for (const map of others) await call('bringIn', middleOf(map));
      await call('expectResident', RESIDENT_MAPS);
      total[name] = await heapMegabytes(page);
      each[name] = (total[name] - withOne) / others.length;
    }
    return { each, total };
  });
}
