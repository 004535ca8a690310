import * as v from 'valibot';
import { described } from '../described.ts';
import {
  ART_FIELDS,
  Color,
  entitiesSchema,
  LegendSchema,
  PropsSchema,
  Rows,
  TileId,
  wholeNumber,
} from '../text-grid/schema.ts';

const Text = v.pipe(v.string(), v.nonEmpty('is empty'));

/** A `#` parts an entity's id from its room's. */
const Name = v.pipe(Text, v.regex(/^[^#]*$/, 'must not hold a "#"'));

function pairOf(least: number) {
  const part = wholeNumber(least, 1024);
  return v.strictTuple([part, part], 'must be two numbers');
}

function listOf<Item extends v.GenericSchema>(item: Item, text: string) {
  return v.optional(described(v.array(item), text), []);
}

function flag(text: string) {
  return v.optional(described(v.boolean(), text));
}

const PLACED = {
  name: described(Name, 'Unique among its kind in the room. Saves know the entity by it.'),
  at: described(pairOf(0), 'The column and the row of its top left cell, counted from 0.'),
  size: v.optional(described(pairOf(1), 'Its width and height in cells. Default: one cell.')),
  tile: v.optional(described(TileId, 'The tile that it is drawn with.')),
  color: v.optional(described(Color, 'Drawn where there is no tile or no tileset.')),
  props: v.optional(described(PropsSchema, 'Custom properties.')),
};

const ExitSchema = v.strictObject({
  ...PLACED,
  to: described(Text, 'The id of the room, or of a zone of another source, that it leads to.'),
  entry: v.optional(
    described(Name, 'An entry or an exit of that room. Default: the exit that leads back.'),
  ),
  oneWay: flag('True keeps the paired door from leading back.'),
  available: flag('False refuses everybody, until the game changes it.'),
  lockedUntilCleared: flag('True refuses while an enemy is in the room.'),
});

const SpawnSchema = v.strictObject({
  ...PLACED,
  type: described(Text, 'Its class, which chooses the prefab.'),
});

const RoomSchema = v.strictObject({
  id: described(Name, 'The id of the zone. Saves know the room by it.'),
  type: v.optional(described(Text, 'The class of the zone, which chooses its prefab.')),
  props: PLACED.props,
  terrain: Rows,
  entries: listOf(v.strictObject(PLACED), 'Named places to arrive at.'),
  exits: listOf(ExitSchema, 'Ways out, which are taken by walking onto them.'),
  spawns: listOf(SpawnSchema, 'Enemies and any other entities.'),
});

export const RoomsFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  ...ART_FIELDS,
  legend: LegendSchema,
  entities: v.optional(
    entitiesSchema(described(Name, 'Once in a room. Default: its class and cell.')),
    {},
  ),
  start: described(v.strictObject({ room: Name, entry: Name }), 'Where a new game begins.'),
  rooms: v.pipe(v.array(RoomSchema), v.nonEmpty('needs a room')),
});

export type RoomsFile = v.InferOutput<typeof RoomsFileSchema>;
export type Room = RoomsFile['rooms'][number];
export type Placed = Room['entries'][number];
