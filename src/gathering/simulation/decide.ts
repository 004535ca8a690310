// Where a gatherer goes next.
import { boxAt, type Point } from '../../base/geometry.ts';
import { totalOf } from '../amounts.ts';
import type { GathererState } from '../components.ts';
import { type Goal, goalOf } from '../paths/goal.ts';
import { endOf, legThrough, stepUpTo, turnsOf } from '../paths/leg.ts';
import { groundTo, joinBase } from './ranges.ts';
import type { SimulatedGatherer } from './simulated-gatherer.ts';
import type { Site, Target } from './site.ts';
import type { State } from './state.ts';
import type { Spot } from './thing.ts';

/** If it sets nothing, as when it drops an order or waits for a zone, it stays due and decides again. */
export function decide(gatherer: SimulatedGatherer, state: State): void {
  const { order, space } = gatherer;
  if (!order || order.to === 'node') {
    findWork(gatherer, state);
  } else if (order.to === 'stop') {
    state.idle(gatherer, 'stopped');
  } else {
    const answer = groundTo(gatherer, { space, ...order }, state.land);
    if (answer === 'no') state.idle(gatherer, 'out-of-range');
    if (answer !== 'yes') return;
    if (order.to === 'place') toPlace(gatherer, order, state);
    else toOrderedBase(gatherer, order.id, state);
  }
}

function findWork(gatherer: SimulatedGatherer, state: State): void {
  const answer = joinBase(gatherer, state.land);
  if (answer === 'no') withoutBase(gatherer, state);
  if (answer !== 'yes') return;
  const { order } = gatherer;
  const site = gatherer.site as Site;
  if (order?.to === 'node') toOrderedNode(gatherer, order, site, state);
  else if (totalOf(gatherer.cargo) > 0) toNearest(gatherer, site.bases, state);
  else toNearest(gatherer, site.openNodes, state, ({ thing }) => gatherer.yieldOf(thing) > 0);
}

/** The order lasts through trips to the base, until the node has nothing more for it. */
function toOrderedNode(
  gatherer: SimulatedGatherer,
  order: Spot & { id: string },
  site: Site,
  state: State,
): void {
  const node = state.land.things.get(order.id);
  const target = node && site.things.get(node);
  if (!site.reaches(order)) state.idle(gatherer, 'out-of-range');
  else if (!target || gatherer.yieldOf(target.thing) === 0) gatherer.order = undefined;
  else toNearest(gatherer, gatherer.room > 0 ? [target] : site.bases, state);
}

/** One that was sent out of its base's range walks back. */
function withoutBase(gatherer: SimulatedGatherer, state: State): void {
  const { baseId, space } = gatherer;
  const spot = baseId === undefined ? undefined : state.land.things.get(baseId)?.spot;
  gatherer.baseId = undefined;
  if (baseId !== undefined && spot?.space === space)
    gatherer.order = { to: 'base', id: baseId, ...spot };
  else state.idle(gatherer, 'no-base');
}

function toOrderedBase(gatherer: SimulatedGatherer, id: string, state: State): void {
  const base = gatherer.site?.bases.find((other) => other.id === id);
  if (base) toNearest(gatherer, [base], state);
  else gatherer.order = undefined;
}

function toNearest(
  gatherer: SimulatedGatherer,
  targets: readonly Target[],
  state: State,
  accepts = (_: Target) => true,
): void {
  const { ground } = gatherer.site as Site;
  const route = routeTo(gatherer, targets, accepts, state);
  const thing = route?.goal.thing;
  if (!route || !thing?.place) {
    state.idle(gatherer, targets.some(accepts) ? 'no-route' : 'no-work');
    return;
  }
  const last = route.points.at(-1) ?? gatherer.at;
  const points = [...route.points, stepUpTo(ground, last, thing.place.box, gatherer.spec.radius)];
  gatherer.aimAt([thing]);
  setOut(gatherer, points, thing.role === 'node' ? 'seeking' : 'returning', state);
}

/** A place that is solid is as good as reached from beside it. */
function toPlace(gatherer: SimulatedGatherer, { x, y }: Point, state: State): void {
  const { ground } = gatherer.site as Site;
  const cell = ground.cellAt({ x, y }) ?? 0;
  const goal = goalOf(ground, boxAt(ground.centreOf(cell)), '', undefined);
  const route = routeTo(gatherer, [goal], () => true, state);
  const last = ground.isFree(cell) ? [{ x, y }] : [];
  if (route) setOut(gatherer, [...route.points, ...last], 'walking', state);
  else state.idle(gatherer, 'no-route');
}

function routeTo<To extends Goal>(
  { site, at }: SimulatedGatherer,
  goals: readonly To[],
  accepts: (goal: To) => boolean,
  { pathfinder }: State,
) {
  const { ground } = site as Site;
  const start = ground.freeCellNear(at);
  if (start === undefined) return undefined;
  const route = pathfinder.nearest(ground, start, goals, accepts);
  return route && { goal: route.goal, points: turnsOf(ground, route.cells, at) };
}

function setOut(
  gatherer: SimulatedGatherer,
  points: Point[],
  doing: GathererState,
  state: State,
): void {
  const { at, site, settings } = gatherer;
  const start = { x: at.x, y: at.y, timeMs: state.timeMs };
  gatherer.leg = legThrough(start, points, (site as Site).spec.lattice, settings.speed);
  state.begin(gatherer, doing, endOf(gatherer.leg).timeMs);
}
