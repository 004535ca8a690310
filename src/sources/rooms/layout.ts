import type { ZoneEntry } from '../../content/zone-entry.ts';
import { hashOfWalls } from '../text-grid/grid-content.ts';
import type { Room, RoomsFile } from './schema.ts';

/** Rooms that touched would be neighbours, with or without a door. */
const GAP_CELLS = 2;

/** Lays the rooms apart on shelves, the start room first, so that the whole is about square. */
export function layOut(roomsFile: RoomsFile, file: string): ZoneEntry[] {
  const { rooms, start, tileSize, legend, entities } = roomsFile;
  const isSolid = (character: string) => legend[entities[character]?.on ?? character]?.solid;
  const ids = new Set(rooms.map(({ id }) => id));
  const isStart = ({ id }: Room) => Number(id === start.room);
  const roomsAShelf = Math.ceil(Math.sqrt(rooms.length));
  const gap = GAP_CELLS * tileSize;
  let origin = { x: 0, y: 0 };
  let bottom = 0;

  return rooms
    .toSorted((a, b) => isStart(b) - isStart(a))
    .map(({ id, terrain, exits }, index) => {
      const width = [...(terrain[0] ?? '')].length * tileSize;
      const bounds = { ...origin, width, height: terrain.length * tileSize };
      const links = [...new Set(exits.map(({ to }) => to))].filter((to) => ids.has(to));
      const wallsHash = hashOfWalls(terrain, tileSize, isSolid);
      const entry = { id, space: '', origin, bounds, links, file, wallsHash };
      bottom = Math.max(bottom, bounds.y + bounds.height);
      const endsShelf = (index + 1) % roomsAShelf === 0;
      origin = endsShelf ? { x: 0, y: bottom + gap } : { x: origin.x + width + gap, y: origin.y };
      return entry;
    });
}
