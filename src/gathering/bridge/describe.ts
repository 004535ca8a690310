// Entities and zones as the simulation sees them. A bad value is reported, and gives way to the one before it.
import * as v from 'valibot';
import { translateArea } from '../../base/area.ts';
import { badFile, usageError } from '../../base/errors.ts';
import { type Box, type Point, union } from '../../base/geometry.ts';
import { namesIn } from '../../base/names-in.ts';
import { type Entity, Hitbox, hitboxOf, solidShapesOf, type World, type Zone } from '../../core.ts';
import { type Amounts, amountsSchema, noneOf, wholeSchema } from '../amounts.ts';
import { Base, Gatherer, ResourceNode } from '../components.ts';
import { DEFAULT_SETTINGS, SETTINGS, type Settings, settingSchemas } from '../settings.ts';
import { boxSchema, type GathererSpec, type Place, type ThingSpec } from '../simulation/records.ts';

export function zoneFieldsOf({ id, space, bounds }: Zone) {
  return { zone: id, space, bounds: flat(bounds) };
}

export function topZoneAt(world: World, space: string, { x, y }: Point): Zone | undefined {
  // As a box, for which zones stay in the file's order whatever is loaded.
  return world.zonesAt({ x, y, width: 0, height: 0, space }).at(-1);
}

/** Without what a box has in 3D, which a save does not keep. */
export function flat({ x, y, width, height }: Box) {
  return { x, y, width, height };
}

/** Undefined for an entity that means nothing to gatherers, or is one. */
export function roleOf(entity: Entity): ThingSpec['role'] | undefined {
  if (entity.has(Gatherer)) return undefined;
  if (entity.has(ResourceNode)) return 'node';
  if (entity.has(Base)) return 'base';
  if (entity.outlivesZones) return undefined;
  return 'solid' in entity.props || solidShapesOf(entity).length > 0 ? 'obstacle' : undefined;
}

export function thingSpecOf(entity: Entity, role: ThingSpec['role'], kinds: readonly string[]) {
  const { id } = entity;
  if (role === 'obstacle') return { id, role, holds: {}, regrowMs: 0 };
  if (role === 'base') {
    const stock = amountsOf(entity, 'stock', entity.get(Base).stock, kinds);
    return { id, role, holds: { ...noneOf(kinds), ...stock }, regrowMs: 0 };
  }
  const data = entity.get(ResourceNode);
  const regrowMs = checked(entity, 'regrowMs', wholeSchema, data.regrowMs, 0);
  return { id, role, holds: amountsOf(entity, 'amounts', data.amounts, kinds), regrowMs };
}

/** A gatherer walks up to a hitbox that the game has given, or else to what is solid, such as a trunk. */
export function placeOf(entity: Entity, zone = entity.zone): Place {
  const solids = solidShapesOf(entity).map((shape) => translateArea(shape, entity));
  const hasOwnBox = entity.has(Hitbox) && entity.get(Hitbox).box;
  const box = flat(hasOwnBox || !solids.length ? soundHitboxOf(entity) : union(solids));
  return { space: zone.space, zone: zone.id, box, solids };
}

export function soundHitboxOf(entity: Entity): Box {
  return entity.has(Hitbox)
    ? checked<Box>(entity, 'Hitbox', boxSchema, hitboxOf(entity), entity.bounds)
    : entity.bounds;
}

export function gathererSpecOf(entity: Entity, kinds: readonly string[]): GathererSpec {
  const { id, type, name, zone } = entity;
  const { layer } = entity.look;
  // One that starts away from its own zone is followed as a spawned one is.
  // Only a newcomer, or one that outlives zones, is in memory before its zone is.
  const isAtHome = layer && (zone.content?.layers.includes(layer) ?? entity.outlivesZones);
  const box = soundHitboxOf(entity);
  const radius = Math.min(box.width, box.height) / 2;
  const feet: Point = { x: box.x + box.width / 2, y: box.y + box.height - radius };
  return {
    id,
    type,
    name,
    space: zone.space,
    ...feet,
    radius,
    outlivesZones: entity.outlivesZones || undefined,
    drawnIn: isAtHome ? zone.id : undefined,
    anchor: { x: entity.x - feet.x, y: entity.y - feet.y },
    settings: settingsOf(entity, DEFAULT_SETTINGS),
    cargo: amountsOf(entity, 'cargo', entity.get(Gatherer).cargo, kinds),
  };
}

export function settingsOf(entity: Entity, before: Settings): Settings {
  const data = entity.get(Gatherer);
  const listed: unknown = data.takes;
  const takes = typeof listed === 'string' ? namesIn(listed) : listed;
  const given = { ...data, takes };
  const fields = SETTINGS.map((name) => [
    name,
    checked<unknown>(entity, name, settingSchemas[name], given[name], before[name]),
  ]);
  const settings: Settings = Object.fromEntries(fields);
  // Routes lie in x and y, so in 3D it would walk up into the air.
  if (settings.steered || entity.zone.bounds.z === undefined) return settings;
  const reason = 'gatherers find no routes in 3D; give it "steered": true, and move it yourself';
  entity.world.report(usageError(`entity "${entity.id}": ${reason}`));
  return { ...settings, steered: true };
}

/** A property with the name of a kind, such as `wood: 500`, gives that amount. */
function amountsOf(
  entity: Entity,
  field: string,
  given: Amounts,
  kinds: readonly string[],
): Amounts {
  const amounts = checked(entity, field, amountsSchema, given, {});
  for (const kind of new Set([...Object.keys(amounts), ...kinds])) {
    // As it was born: a later change would count only if the entity happened to be read again.
    const amount = entity.look.object.props[kind] ?? undefined;
    if (amount === undefined) continue;
    amounts[kind] = checked(entity, kind, wholeSchema, amount, amounts[kind] ?? 0);
  }
  return amounts;
}

export function checked<Value>(
  entity: Entity,
  field: string,
  schema: v.GenericSchema<Value>,
  value: unknown,
  before: Value,
): Value {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const name = path ? `${field}.${path}` : field;
  const reason = `"${name}" is ignored (${issue.message})`;
  const place = `entity "${entity.id}"`;
  const isDrawn = entity.look.layer !== undefined && field in entity.look.object.props;
  entity.world.report(
    isDrawn ? badFile(entity.zone.file, reason, place) : usageError(`${place}: ${reason}`),
  );
  return before;
}
