import { type Contact, type Fixture, World } from 'planck';
import { cornersOf } from '../../base/geometry.ts';
import type { Area, Point, Zone } from '../../core.ts';
import { Blocks } from './blocks.ts';
import { Burials } from './burials.ts';
import { type Collider, canCollide, colliderOf } from './collider.ts';
import { Ground } from './ground.ts';
import { Pauses } from './pauses.ts';
import { Rigs } from './rigs.ts';
import { Seams } from './seams.ts';

export interface SpaceSettings {
  readonly pixelsPerMetre: number;
  readonly stepMs: number;
  report(error: unknown): void;
}

/** The planck world of one space, so that spaces never collide. */
export class Space {
  readonly name: string;
  readonly world: World;
  readonly pixelsPerMetre: number;
  readonly stepSeconds: number;
  readonly pauses: Pauses;
  readonly blocks: Blocks;
  readonly burials: Burials;
  /** How many zones and entities use it. */
  users = 0;
  /** planck is in the middle of a step, a removal or a search, so its objects must stay as they are. */
  isBusy = false;
  readonly #ground: Ground;
  readonly #seams: Seams;
  readonly #rigs: Rigs;
  /** The zones that have attached or detached since the last step. */
  readonly #switched = new Set<Zone>();

  constructor(name: string, gravity: Point, { pixelsPerMetre, stepMs, report }: SpaceSettings) {
    this.name = name;
    this.pixelsPerMetre = pixelsPerMetre;
    this.stepSeconds = stepMs / 1000;
    this.world = new World({ gravity: this.toMetres(gravity) });
    reportListenersErrors(this.world, report);
    this.#watchCallbacks();
    this.pauses = new Pauses(this.world);
    this.blocks = new Blocks(this.world);
    this.#ground = new Ground(this.world);
    this.burials = new Burials(this.world, pixelsPerMetre);
    this.#seams = new Seams(this.world, pixelsPerMetre);
    this.#rigs = new Rigs(this.world, this);
    this.world.on('pre-solve', (contact) => this.#judge(contact));
  }

  toMetres({ x, y }: Point): Point {
    return { x: x / this.pixelsPerMetre, y: y / this.pixelsPerMetre };
  }

  /** Returns what removes it. */
  addSolid(shape: Area, collider: Collider): () => void {
    const corners = (shape.points ?? cornersOf(shape)).map((corner) => this.toMetres(corner));
    return this.#ground.add(corners, collider);
  }

  /** A body that sleeps would not notice that the ground has come or gone. */
  wakeOn(zone: Zone): void {
    this.#switched.add(zone);
  }

  step(): void {
    if (this.#switched.size > 0) this.#wakeOnSwitched();
    this.pauses.holdDependants(this.#rigs.review());
    this.world.step(this.stepSeconds);
    this.burials.free();
  }

  /** planck keeps a contact with each collider near a body, also with one that is off. */
  #wakeOnSwitched(): void {
    const isSwitched = (fixture: Fixture) => {
      const { entity, zone = entity?.zone } = colliderOf(fixture);
      return zone !== undefined && this.#switched.has(zone);
    };
    for (let contact = this.world.getContactList(); contact; contact = contact.getNext()) {
      const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
      if (!fixtures.some(isSwitched)) continue;
      for (const fixture of fixtures) fixture.getBody().setAwake(true);
    }
    this.#switched.clear();
  }

  #judge(contact: Contact): void {
    const [first, second] = [contact.getFixtureA(), contact.getFixtureB()];
    const [a, b] = [colliderOf(first), colliderOf(second)];
    if (!canCollide(a, b)) contact.setEnabled(false);
    else if (a.isSolid) this.#seams.smooth(contact, first, second);
    else if (b.isSolid) this.#seams.smooth(contact, second, first);
  }

  /** These are the ways in which planck calls the game. */
  #watchCallbacks(): void {
    const { world } = this;
    world.publish = this.#busyDuring(world.publish);
    world.rayCast = this.#busyDuring(world.rayCast);
    world.queryAABB = this.#busyDuring(world.queryAABB);
  }

  #busyDuring<Args extends unknown[], Result>(method: (...args: Args) => Result) {
    return (...args: Args): Result => {
      const wasBusy = this.isBusy;
      this.isBusy = true;
      try {
        return method.apply(this.world, args);
      } finally {
        this.isBusy = wasBusy;
      }
    };
  }
}

/** A throw would leave the world locked in mid-step, where it makes and destroys nothing. */
function reportListenersErrors(world: World, report: SpaceSettings['report']): void {
  const publish = world.publish.bind(world);
  world.publish = (...event) => {
    try {
      return publish(...event);
    } catch (error) {
      report(error);
      return 0;
    }
  };
}
