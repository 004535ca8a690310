import type { Body, World } from 'planck';
import RBush, { type BBox } from 'rbush';
import { sameData } from '../../base/plain-data.ts';
import { toBBox } from '../../base/to-bbox.ts';
import type { Box, Point } from '../../core.ts';
import { isPlayer } from './collider.ts';
import { WaitingPushes } from './pushes.ts';
import { bears, footingOf, type Placed, type Stance } from './stance.ts';

/**
 * The bodies of a space that are switched off. planck heeds neither their contacts nor their joints,
 * so whatever stands on one or hangs from one is held too. The player waits for no other body, since
 * it may be its going on that attaches a zone.
 */
export class Pauses {
  readonly pushes = new WaitingPushes();
  readonly #world: World;
  readonly #paused = new Map<Body, Placed & BBox>();
  readonly #tree = new RBush<Placed & BBox>();
  /** The entities' bodies that have no reason of their own to wait. */
  readonly #free = new Map<Body, Stance>();
  /** Worked out anew from the paused ones at each step, so that no two keep each other waiting. */
  #held = new Set<Body>();

  constructor(world: World) {
    this.#world = world;
    world.on('remove-body', (body) => this.forget(body));
  }

  /** `box` is where the body is, in pixels. */
  pause(body: Body, box: Box): void {
    body.setActive(false);
    if (!sameData(this.#paused.get(body)?.box, box)) {
      this.forget(body);
      const pause = { ...toBBox(box), body, box };
      this.#paused.set(body, pause);
      this.#tree.insert(pause);
    }
    this.pushes.limit(body);
  }

  resume(body: Body, box: Box, gravity: Point): void {
    this.#unpause(body);
    this.#free.set(body, { body, box, gravity });
    if (!this.#held.has(body)) this.#switchOn(body);
  }

  /** It stays on or off as it is, and holds nothing. */
  forget(body: Body): void {
    this.#unpause(body);
    this.#free.delete(body);
    this.#held.delete(body);
    this.pushes.forget(body);
  }

  /** Call it before each step, once every body has been paused or resumed. `waiting` are held too. */
  holdDependants(waiting: readonly Body[]): void {
    const held = new Set(this.#findDependants(waiting));
    for (const body of held) {
      body.setActive(false);
      this.pushes.limit(body);
    }
    for (const body of this.#held) if (!held.has(body)) this.#switchOn(body);
    this.#held = held;
  }

  #switchOn(body: Body): void {
    if (body.isActive()) return;
    this.pushes.limit(body);
    this.pushes.forget(body);
    // The ground may have changed meanwhile.
    body.setAwake(true);
    body.setActive(true);
  }

  #unpause(body: Body): void {
    const pause = this.#paused.get(body);
    if (!pause) return;
    this.#tree.remove(pause);
    this.#paused.delete(body);
  }

  #findDependants(waiting: readonly Body[]): Body[] {
    if (this.#paused.size === 0 && waiting.length === 0) return [];
    const reached = new Set(this.#pausedWithJoints());
    for (const body of waiting) if (this.#mayHold(body)) reached.add(body);
    const riders = [...this.#free.values()].filter(mayRide);
    for (const rider of riders) {
      const under = this.#tree.search(footingOf(rider));
      if (under.some((support) => bears(support, rider))) reached.add(rider.body);
    }
    if (reached.size === 0) return [];

    const footings = new RBush<BBox & { rider: Stance }>();
    footings.load(riders.map((rider) => Object.assign(footingOf(rider), { rider })));
    for (const body of reached) {
      for (const other of this.#joinedTo(body)) reached.add(other);
      const support = this.#free.get(body);
      if (!support) continue;
      for (const { rider } of footings.search(toBBox(support.box))) {
        if (bears(support, rider)) reached.add(rider.body);
      }
    }
    return [...reached].filter((body) => !this.#paused.has(body));
  }

  *#pausedWithJoints(): Generator<Body> {
    for (let joint = this.#world.getJointList(); joint; joint = joint.getNext()) {
      yield* [joint.getBodyA(), joint.getBodyB()].filter((body) => this.#paused.has(body));
    }
  }

  *#joinedTo(body: Body): Generator<Body> {
    for (let edge = body.getJointList(); edge; edge = edge.next) {
      const { other } = edge;
      if (!other || other.isStatic() || isPlayer(other)) continue;
      if (this.#mayHold(other)) yield other;
    }
  }

  /** One that the game has switched off is the game's to switch on. */
  #mayHold(body: Body): boolean {
    return body.isActive() || this.#held.has(body);
  }
}

function mayRide({ body, gravity }: Stance): boolean {
  return (gravity.x !== 0 || gravity.y !== 0) && !isPlayer(body);
}
