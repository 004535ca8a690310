import type { Entity, Job, World } from '../core.ts';
import type { Animations } from './bridge/animations.ts';
import type { Context } from './bridge/context.ts';
import { removeIfHomeless } from './bridge/homeless.ts';
import { Links } from './bridge/links.ts';
import { Summons } from './bridge/summons.ts';
import { Sweeper } from './bridge/sweeper.ts';
import { ZoneReader } from './bridge/zone-reader.ts';
import type { Input } from './simulation/records.ts';
import { type Notice, partiesOf, State } from './simulation/state.ts';
import { type Outcome, step } from './simulation/step.ts';

// Work is counted, not timed: a unit is one event, or this many cells of a search.
const CELLS_A_UNIT = 8;
/** An update does work in proportion to its time, about 2 ms for a frame, and leaves the rest to a job. */
const UNITS_A_MS = 100;
const MOST_UNITS_AN_UPDATE = 20_000;
const UNITS_A_SLICE = 100;

type Tell = (notice: Notice) => void;

/** One game's simulation, run beside its world. A restore replaces it. */
export class SimulationRunner implements Context {
  readonly world: World;
  readonly kinds: readonly string[];
  readonly animations: Animations;
  readonly state: State;
  readonly links = new Links(this);
  readonly reader = new ZoneReader(this);
  readonly summons = new Summons(this);
  readonly sweeper = new Sweeper(this);
  /** While the world opens, ranges are read and no event is run, since the game could not hear of it. */
  isOpening = true;
  /** Whether zones have been removed since it last looked for the spawned gatherers that they had. */
  hasLostZones = false;
  readonly #tell: Tell;
  /** The nodes that an input has changed, which no notice will tell of. */
  readonly #stale = new Set<string>();
  #stopJob: (() => void) | undefined;
  #isRunning = false;
  /** While listeners are told of an event: the entities that it names, and those that they spawn. */
  #concerned: Entity[] | undefined;
  #isStopped = false;
  /** The time that it had come to when it fell behind. */
  #behindSinceMs: number | undefined;

  constructor(world: World, kinds: readonly string[], animations: Animations, tell: Tell) {
    this.world = world;
    this.kinds = kinds;
    this.animations = animations;
    this.#tell = tell;
    this.state = new State({
      zonesAt: (space, box) => world.zonesAt({ ...box, space }).map(({ id }) => id),
      isInUse: (id) => this.isInUse(id),
    });
  }

  get progress(): number {
    const { timeMs, nowMs } = this.state;
    const sinceMs = this.#behindSinceMs ?? timeMs;
    return nowMs > timeMs ? (timeMs - sinceMs) / (nowMs - sinceMs) : 1;
  }

  isInMemory(id: string): boolean {
    return this.links.entity(id) !== undefined;
  }

  isInUse(id: string): boolean {
    return this.isInMemory(id) || this.state.inbox.concerns(id);
  }

  /** What a listener does counts from the moment of its event, however long ago that was. */
  send(input: Input): void {
    const { inbox, timeMs, nowMs } = this.state;
    inbox.add(this.#concerned ? timeMs : nowMs, input);
    if (input.kind === 'adjust' || input.kind === 'put') this.#stale.add(input.id);
    this.runSoon();
  }

  takeInSpawned(entity: Entity): void {
    this.links.add(entity, true);
    this.#concerned?.push(entity);
  }

  runSoon(): void {
    if (this.#isStopped || this.#isRunning) return;
    if (this.isOpening) this.reader.readWhatIsWanted();
    else this.#stopJob ??= this.world.run(this.#catchUp());
  }

  /** Lets time pass. What the game has done until now comes before it. */
  advance(ms: number): void {
    this.#takeInChanges();
    this.#behindSinceMs ??= this.state.timeMs;
    this.state.nowMs += ms;
  }

  update(ms: number): void {
    // What the game has done is run below, so `send` need not start a job for it.
    this.#isRunning = true;
    const hasCaughtUp = this.#behindSinceMs === undefined;
    this.advance(ms);
    // Tries go in rounds, so that `settled()` ends in an outage. Catching up ends a round too, since
    // a busy game may have started another read by every update.
    if (hasCaughtUp || !this.reader.isReading) this.reader.retryWhatIsDue();
    this.animations.retryIfDue(ms);
    const outcome = this.#run(Math.min(MOST_UNITS_AN_UPDATE, UNITS_A_SLICE + ms * UNITS_A_MS));
    if (outcome === 'stepped') this.runSoon();
    this.#show();
  }

  stop(): void {
    this.#isStopped = true;
    this.#stopJob?.();
    this.reader.stop();
    this.sweeper.stop();
  }

  /** It runs again for each zone that is read, so it reads the entities only once it has caught up. */
  *#catchUp(): Job {
    const hasCaughtUp = yield* this.#runInSlices();
    if (hasCaughtUp) {
      this.#takeInChanges();
      yield* this.#runInSlices();
    }
    this.#stopJob = undefined;
    if (hasCaughtUp) this.#show();
  }

  /** Returns false if it has to wait for a zone. The zone's reader then starts it again. */
  *#runInSlices(): Job<boolean> {
    for (;;) {
      const outcome = this.#run(UNITS_A_SLICE);
      if (outcome !== 'stepped') return outcome === 'caught-up';
      yield;
    }
  }

  /** Gives `stepped` if it has used up its units. */
  #run(units: number): Outcome {
    const { state } = this;
    const { search } = state.pathfinder;
    let outcome: Outcome = 'stepped';
    this.#isRunning = true;
    search.visited = 0;
    try {
      for (let done = 0; done + search.visited / CELLS_A_UNIT < units; done++) {
        outcome = step(state);
        if (outcome !== 'stepped') break;
        if (state.notices.length > 0) this.#announceAll(state.notices);
      }
    } finally {
      this.#isRunning = false;
    }
    if (outcome === 'waiting') this.reader.readWhatIsWanted();
    if (outcome === 'caught-up') this.#behindSinceMs = undefined;
    return outcome;
  }

  /** The parties are found first, since a node is destroyed by its last harvest, ahead of `depleted`. */
  #announceAll(notices: Notice[]): void {
    const found = notices.map((notice) => ({ notice, parties: this.#partiesInMemory(notice) }));
    for (const { notice, parties } of found) {
      // One at a time, so that a listener's save has the rest.
      notices.shift();
      this.#announce(notice, parties);
    }
  }

  #partiesInMemory(notice: Notice): Entity[] {
    return partiesOf(notice)
      .map((id) => this.links.entity(id))
      .filter((it) => it !== undefined);
  }

  /** Listeners find the entities concerned up to date, and what they change there counts at once. */
  #announce(notice: Notice, parties: readonly Entity[]): void {
    const { name, event } = notice;
    const node = 'node' in event ? this.state.land.things.get(event.node) : undefined;
    const shown = node && parties.find(({ id }) => id === node.id);
    if (node && name === 'depleted') this.sweeper.count(node);
    if (shown && node.isDepleted) this.animations.fell(shown);
    if (shown && name === 'harvested') this.animations.strike(shown);
    for (const { id } of parties) this.links.sync(id);
    this.#concerned = [...parties];
    for (const entity of parties) entity.emit(name, event);
    this.#tell(notice);
    for (const { id } of this.#concerned) this.links.sync(id);
    this.#removeHomeless();
    this.#concerned = undefined;
  }

  #takeInChanges(): void {
    this.links.readAll();
    this.#removeHomeless();
  }

  /** One search serves any number of removed zones. */
  #removeHomeless(): void {
    if (!this.hasLostZones) return;
    this.hasLostZones = false;
    for (const { spec } of this.state.gatherers.values()) removeIfHomeless(spec, this);
  }

  #show(): void {
    for (const id of this.#stale) {
      if (this.state.inbox.concerns(id)) continue;
      this.#stale.delete(id);
      this.links.sync(id);
    }
    this.links.syncGatherers();
    this.summons.update();
    if (this.progress === 1) this.sweeper.sweepWhatIsDue();
  }
}
