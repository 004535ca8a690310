// A game of two levels and two players, in which a test decides when each download and fade ends.
import { expect } from 'vitest';
import { component, openWorld, rooms, seamless } from '../../src/node.ts';
import { blindView, fakeSource, gridOfZones, middleOf } from './fake-source.js';

const zonesOf = (space, exitsTo) =>
  gridOfZones(3, 1, (cell) => ({
    id: `${space} ${cell}`,
    space,
    images: [`https://game.test/${space}.png`],
    objects: [
      { id: `${space} ${cell}#1`, type: 'Orc', x: 20, y: 20 },
      { id: `${space} ${cell}#2`, type: 'Exit', x: 80, y: 80, props: { to: `${exitsTo} ${cell}` } },
    ],
  }));

export const ZONES = [...zonesOf('meadow', 'cave'), ...zonesOf('cave', 'meadow')];
/** Not in the world until they are added. */
export const TENTS = zonesOf('tent', 'meadow');

/** The phase that each hook must find its entity in, and the one that it leaves it in. */
const HOOKS = {
  spawn: ['absent', 'spawned'],
  attach: ['spawned', 'attached'],
  arrive: ['attached', 'attached'],
  update: ['attached', 'attached'],
  detach: ['attached', 'spawned'],
  despawn: ['spawned', 'absent'],
};
const ZONE_EVENTS = ['loaded', 'attached', 'detached', 'unloading', 'unloaded', 'failed'];
const EVENTS = [...ZONE_EVENTS, 'entered', 'exited', 'travelled', 'taken', 'restored', 'spawned'];

/** When a game's own code runs within an update. */
export const MOMENTS = [...EVENTS, ...Object.keys(HOOKS), 'progress'];

const EXPECTED_ERROR = /is broken|no such zone|has been removed|still unloading/;

export const nextTask = () => new Promise(setImmediate);

export class TwoPlayerGame {
  source = fakeSource(ZONES, { gated: true });
  tents = fakeSource(TENTS, { gated: true });
  trips = [];
  errors = [];
  isDark = false;
  #phases = new Map();
  #waits = [];
  #planned = [];

  async open(options) {
    const loader = { name: 'tune', load: () => this.#wait({ value: 'la', bytes: 1 }) };
    const level = (name) => ({ name, zones: [name], assets: { music: { url: name, loader } } });
    const Watched = component('Watched', {}, this.#hooks());
    this.world = await openWorld({
      source: this.source,
      view: blindView(),
      policy: { meadow: seamless({ detachDelayMs: 50 }), cave: rooms() },
      levels: { list: [level('meadow'), level('cave')] },
      prefabs: { Orc: [Watched], Hero: [Watched] },
      ...options,
    });
    for (const name of EVENTS) this.world.on(name, () => this.#reach(name));
    this.world.on('error', (error) => this.note(error));
    this.world.on('taken', (_, trip) => this.follow(trip));
    this.cameras = [this.join(0), this.join(1)];
    return this;
  }

  /** The downloads and fades that have yet to end. */
  get pending() {
    const waits = this.#waits.filter(({ isOpen }) => isOpen);
    return [...this.source.pending(), ...this.tents.pending(), ...waits];
  }

  /** The ids of the entities whose `spawn` hook has not been answered by `despawn`. */
  get living() {
    return [...this.#phases].filter(([, phase]) => phase !== 'absent').map(([id]) => id);
  }

  join(who) {
    const camera = this.world.observe({ ...middleOf(0), id: `camera ${who}`, player: 'Hero' });
    this.follow(camera.travel());
    return camera;
  }

  follow(trip) {
    this.trips.push(trip);
    trip.on('progress', () => this.#reach('progress'));
  }

  fade = (direction) => {
    this.isDark = direction === 'out';
    return this.isDark && this.#wait().catch(() => {});
  };

  /** Runs `work` once, at the next such moment. */
  plan(moment, work) {
    this.#planned.push({ moment, work });
  }

  note(error) {
    if (!EXPECTED_ERROR.test(error.message)) this.errors.push(error);
  }

  finishPending() {
    for (const request of this.pending) request.finish();
  }

  /** Drops what is planned, and lets everything else end. */
  async settle() {
    this.#planned = [];
    let isSettled = false;
    this.world.settled().then(() => {
      isSettled = true;
    });
    do {
      this.finishPending();
      await nextTask();
    } while (!isSettled || this.pending.length > 0);
  }

  #wait(value) {
    return new Promise((resolve, reject) => {
      const ending = (settle) => (error) => {
        wait.isOpen = false;
        settle(error ?? value);
      };
      const wait = { isOpen: true, finish: ending(resolve), fail: ending(reject) };
      this.#waits.push(wait);
    });
  }

  #reach(moment) {
    const due = this.#planned.filter((plan) => plan.moment === moment);
    this.#planned = this.#planned.filter((plan) => plan.moment !== moment);
    for (const { work } of due) work();
  }

  #hooks() {
    const hooks = {};
    for (const [name, [before, after]] of Object.entries(HOOKS)) {
      hooks[name] = (_, { id }) => {
        expect(this.#phases.get(id) ?? 'absent', `before ${name} of ${id}`).toBe(before);
        this.#phases.set(id, after);
        this.#reach(name);
      };
    }
    return hooks;
  }
}
