import { badFile, ZonekitError } from '../../base/errors.ts';
import type { Props } from '../../content/props.ts';
import type { GridObject } from '../text-grid/grid-content.ts';
import { sizeOfGrid, type TextGrid } from '../text-grid/text-grid.ts';
import type { Placed, Room, RoomsFile } from './schema.ts';

/** A room's entries, exits and spawns. Ids come from names, so no other edit changes them. */
export function objectsOf(
  room: Room,
  grid: TextGrid,
  start: RoomsFile['start'],
  file: string,
): GridObject[] {
  const { columns, rows } = sizeOfGrid(grid);
  const objects = new Map<string, GridObject>();

  function add(kind: string, type: string, placed: Placed, own: Props = {}): GridObject {
    const { name, at, size: [width, height] = [1, 1], tile, color } = placed;
    const [column, row] = at;
    const id = `${room.id}#${kind}:${name}`;
    const place = `room "${room.id}", ${kind} "${name}"`;
    if (objects.has(id)) {
      const reason = `another ${kind} of the room has this name; rename one`;
      throw new ZonekitError({ code: 'duplicate-id', file, place, reason });
    }
    if (column + width > columns || row + height > rows) {
      const reason = `it reaches outside the room, whose last cell is [${columns - 1}, ${rows - 1}]; move it`;
      throw badFile(file, reason, place);
    }
    const props = { ...placed.props, ...own };
    const object = { id, type, name, props, column, row, width, height, tile, color };
    objects.set(id, object);
    return object;
  }

  for (const entry of room.entries) {
    const { column, row, width, height } = add('entry', 'Entry', entry);
    if (room.id !== start.room || entry.name !== start.entry) continue;
    const id = `${room.id}#start`;
    objects.set(id, { id, type: 'PlayerSpawn', column, row, width, height });
  }
  for (const exit of room.exits) {
    const { name, at, size, tile, color, props, ...route } = exit;
    add('exit', 'Exit', exit, route);
  }
  for (const spawn of room.spawns) add('spawn', spawn.type, spawn);
  return [...objects.values()];
}
