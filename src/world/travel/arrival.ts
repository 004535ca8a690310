import { type Area, areaOverlaps, polygonArea, translateArea } from '../../base/area.ts';
import {
  type Box,
  boxAround,
  boxAt,
  centreOf,
  contains,
  cornersOf,
  inflate,
  offset,
  overlaps,
  type Point,
  type Size,
  touches,
} from '../../base/geometry.ts';
import { contoursOfObject } from '../../content/solid-pieces.ts';
import type { Entity } from '../../entities/entity.ts';
import type { Zone } from '../zone.ts';

const DEFAULT_CELL = 16;
const CLEARANCE_METRES = 0.5;
const MOST_STEPS = 2000;
const NO_SIZE: Size = { width: 0, height: 0 };

/** Where a trip ends in a loaded zone: at the named `Entry` or `Exit`, else the `PlayerSpawn`, else the middle. */
export function arrivalIn(zone: Zone, entry: string | undefined, player = NO_SIZE): Point {
  const entities = [...zone.entities];
  const named = entities.find(({ type, name }) => type === 'Entry' && name === entry);
  const door = entities.find(({ type, name }) => type === 'Exit' && name === entry);
  if (door && !named) return justInside(door, player);
  const marker = named ?? entities.find(({ type }) => type === 'PlayerSpawn');
  return middleIn(marker?.bounds ?? zone.bounds, player);
}

/** Where a player's middle goes. In 3D a place is most often a point on a floor, to be stood on. */
export function middleIn(place: Box, player = NO_SIZE): Point {
  const middle = centreOf(place);
  if (place.z === undefined) return middle;
  return { ...middle, y: Math.max(middle.y, place.y + player.height / 2) };
}

/** The nearest free ground that can be walked to from a door, on which a player touches no exit. */
export function justInside(door: Entity, player = NO_SIZE): Point {
  const { zone } = door;
  if (zone.bounds.z !== undefined) return inFrontOf(door.bounds, zone.bounds, player);
  const tiles = zone.content?.layers.find((layer) => layer.kind === 'tiles');
  const cell = tiles?.grid.cellWidth ?? DEFAULT_CELL;
  const entities = [...zone.entities];
  const exits = entities.filter(({ type }) => type === 'Exit');
  const solids = entities.flatMap(solidAreasOf);
  const pits = exits.filter((exit) => exit.props.to && !isPartOf(door, exit));
  // A door that is drawn on a house leads out of it.
  const barriers = [...solids, ...pits.map(({ bounds }) => bounds)].filter(
    (area) => !areaOverlaps(area, door.bounds),
  );
  const [width, height] = [Math.max(player.width, cell / 2), Math.max(player.height, cell / 2)];
  const isFree = ({ x, y }: Point) => {
    const body = { x: x - width / 2, y: y - height / 2, width, height };
    if (!contains(zone.bounds, body)) return false;
    if (exits.some(({ bounds }) => overlaps(bounds, inflate(body, 1)))) return false;
    if (solids.some((solid) => areaOverlaps(solid, body))) return false;
    return !cornersOf(inflate(body, -0.5)).some((corner) => zone.isSolidAt(corner.x, corner.y));
  };
  const canPass = (point: Point) =>
    overlaps(door.bounds, boxAt(point)) || isOpenGround(zone, point);

  const start = centreOf(door.bounds);
  const steps = stepsInwards(start, zone.bounds, cell / 2);
  const reached = new Map([[`${start.x} ${start.y}`, start]]);
  for (const point of reached.values()) {
    if (isFree(point)) return point;
    if (reached.size > MOST_STEPS) break;
    for (const step of steps) {
      const next = { x: point.x + step.x, y: point.y + step.y };
      const way = inflate(boxAround([point, next]), 0.5);
      const isBarred = barriers.some((barrier) => areaOverlaps(barrier, way));
      if (!isBarred && canPass(next)) reached.set(`${next.x} ${next.y}`, next);
    }
  }
  return start;
}

/** A large door may be drawn as an exit in each of its cells. */
function isPartOf(door: Entity, exit: Entity): boolean {
  return exit.props.to === door.props.to && touches(exit.bounds, door.bounds);
}

export function isOpenGround(zone: Zone, point: Point): boolean {
  return overlaps(zone.bounds, boxAt(point)) && !zone.isSolidAt(point.x, point.y);
}

/** Not `solidShapesOf`, since cutting shapes into convex pieces is code that the core can do without. */
function solidAreasOf(entity: Entity): Area[] {
  const { object, tilesets, layer } = entity.look;
  return contoursOfObject(object, tilesets, layer, entity.props)
    .flatMap(({ points, isLine }) =>
      isLine ? points.slice(1).map((_, index) => points.slice(index, index + 2)) : [points],
    )
    .map((points) => translateArea(polygonArea(points), entity));
}

/** In 3D: on a door's own level, clear of its wide face, on the side of the zone's middle. */
function inFrontOf(door: Box, zone: Box, player: Size & Partial<Box>): Point {
  const { x, z = 0 } = centreOf(door);
  const inwards = offset(centreOf(door), centreOf(zone));
  const y = door.y + player.height / 2;
  const step = (towards = 0, doorSize = 0, playerSize = 0) =>
    (towards < 0 ? -1 : 1) * ((doorSize + playerSize) / 2 + CLEARANCE_METRES);
  const { width, depth = 0 } = door;
  const facesX = width === depth ? Math.abs(inwards.x) > Math.abs(inwards.z ?? 0) : width < depth;
  return facesX
    ? { x: x + step(inwards.x, width, player.width), y, z }
    : { x, y, z: z + step(inwards.z, depth, player.depth) };
}

/** The four steps, those away from the nearest edge first. */
function stepsInwards({ x, y }: Point, bounds: Box, length: number): Point[] {
  return [
    { x: length, y: 0, fromEdge: x - bounds.x },
    { x: -length, y: 0, fromEdge: bounds.x + bounds.width - x },
    { x: 0, y: length, fromEdge: y - bounds.y },
    { x: 0, y: -length, fromEdge: bounds.y + bounds.height - y },
  ].sort((a, b) => a.fromEdge - b.fromEdge);
}
