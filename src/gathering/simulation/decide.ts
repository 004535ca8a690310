// Where a gatherer goes next.
import { boxAt, type Point } from '../../base/geometry.ts';
import { totalOf } from '../amounts.ts';
import { type Goal, goalOf } from '../paths/goal.ts';
import { endOf, freeCellNear, legThrough, stepUpTo, turnsOf } from '../paths/leg.ts';
import { goHome, groundTo } from './homes.ts';
import type { Site, Target } from './site.ts';
import type { State } from './state.ts';
import type { Spot } from './thing.ts';
import type { Walker } from './walker.ts';

export function decide(walker: Walker, state: State): void {
  const { order, space } = walker;
  if (order?.to === 'stop') state.idle(walker, 'stopped');
  else if (order?.to === 'place') whenGroundReaches({ ...order, space }, walker, state, toPlace);
  else if (order?.to === 'base') whenGroundReaches(order, walker, state, toOrderedBase);
  else findWork(walker, state);
}

function whenGroundReaches<To extends Spot>(
  spot: To,
  walker: Walker,
  state: State,
  go: (walker: Walker, spot: To, state: State) => void,
): void {
  const answer = groundTo(walker, spot, state.land);
  if (answer === 'yes') go(walker, spot, state);
  if (answer === 'no') state.idle(walker, 'out-of-range');
}

function findWork(walker: Walker, state: State): void {
  const answer = goHome(walker, state.land);
  if (answer === 'waiting') return;
  if (answer === 'no') {
    withoutBase(walker, state);
    return;
  }
  const { order } = walker;
  const site = walker.site as Site;
  const node = order?.to === 'node' && state.land.things.get(order.id);
  const ordered = node && site.things.get(node);
  if (order?.to === 'node' && !site.reaches(order)) {
    state.idle(walker, 'out-of-range');
  } else if (order && (!ordered || walker.yieldOf(ordered.thing) === 0)) {
    walker.order = undefined;
  } else if (ordered && walker.room > 0) {
    toNearest(walker, [ordered], state);
  } else if (totalOf(walker.cargo) > 0) {
    toNearest(walker, site.bases, state);
  } else {
    toNearest(walker, site.openNodes, state, ({ thing }) => walker.yieldOf(thing) > 0);
  }
}

/** One that was sent out of its base's range walks back. */
function withoutBase(walker: Walker, state: State): void {
  const { home, space } = walker;
  const spot = home === undefined ? undefined : state.land.things.get(home)?.spot;
  walker.home = undefined;
  if (home !== undefined && spot?.space === space) walker.order = { to: 'base', id: home, ...spot };
  else state.idle(walker, 'no-base');
}

function toOrderedBase(walker: Walker, { id }: Spot & { id: string }, state: State): void {
  const base = walker.site?.bases.find((other) => other.id === id);
  if (base) toNearest(walker, [base], state);
  else walker.order = undefined;
}

function toNearest(
  walker: Walker,
  targets: readonly Target[],
  state: State,
  accepts = (_: Target) => true,
): void {
  const { ground } = walker.site as Site;
  const route = routeTo(walker, targets, accepts, state);
  const thing = route?.goal.thing;
  if (!route || !thing?.place) {
    state.idle(walker, targets.some(accepts) ? 'no-route' : 'no-work');
    return;
  }
  const last = route.points.at(-1) ?? walker.at;
  const points = [...route.points, stepUpTo(ground, last, thing.place.box, walker.recruit.radius)];
  walker.aimAt([thing]);
  setOut(walker, points, thing.role === 'node' ? 'seeking' : 'returning', state);
}

/** A place that is solid is as good as reached from beside it. */
function toPlace(walker: Walker, { x, y }: Point, state: State): void {
  const { ground } = walker.site as Site;
  const goal = goalOf(ground, boxAt(ground.centreOf(ground.cellAt({ x, y }) ?? 0)), '', undefined);
  const route = routeTo(walker, [goal], () => true, state);
  const last = ground.isFree(ground.cellAt({ x, y })) ? [{ x, y }] : [];
  if (route) setOut(walker, [...route.points, ...last], 'walking', state);
  else state.idle(walker, 'no-route');
}

function routeTo<To extends Goal>(
  { site, at }: Walker,
  goals: readonly To[],
  accepts: (goal: To) => boolean,
  { pathfinder }: State,
) {
  const { ground } = site as Site;
  const start = freeCellNear(ground, at);
  const route = start === undefined ? start : pathfinder.nearest(ground, start, goals, accepts);
  return route && { goal: route.goal, points: turnsOf(ground, route.cells, at) };
}

function setOut(walker: Walker, points: Point[], doing: Walker['state'], state: State): void {
  const { at, site, settings } = walker;
  const start = { x: at.x, y: at.y, timeMs: state.timeMs };
  walker.leg = legThrough(start, points, (site as Site).spec.lattice, settings.speed);
  state.begin(walker, doing, endOf(walker.leg).timeMs);
}
