import { badFile, ZonekitError } from '../../base/errors.ts';
import { type Box, contains, inflate, overlaps } from '../../base/geometry.ts';
import { tooLarge } from '../../content/limits.ts';
import { validate } from '../../platform/validate.ts';
import { LONGEST_SIDE, type PlanFile, PlanSchema } from './schema.ts';
import { readSquares, type Squares } from './squares.ts';

/** Its box is in cells, and takes in its walls. */
export interface Room extends Box {
  readonly id: string;
  readonly type: string;
  /** Undefined where a template is to fill it. */
  readonly squares: Squares | undefined;
}

export interface Plan {
  readonly url: string;
  readonly file: PlanFile;
  readonly width: number;
  readonly height: number;
  readonly squares: Squares;
  readonly rooms: readonly Room[];
}

export function readPlan(json: unknown, url: string): Plan {
  const file = validate(PlanSchema, json, url);
  const squares = readSquares({ ...file, legends: [file], url, place: 'grid' });
  const size = { width: squares[0]?.length ?? 0, height: squares.length };
  if (Math.max(size.width, size.height) > LONGEST_SIDE) {
    throw tooLarge(url, 'the grid', `${LONGEST_SIDE} cells a side`);
  }

  const rooms: Room[] = [];
  for (const { grid, type, id = type, ...box } of file.rooms) {
    const place = `room "${id}"`;
    if (rooms.some((other) => other.id === id)) {
      const reason = 'two rooms have this id; give each an "id" of its own';
      throw new ZonekitError({ code: 'duplicate-id', file: url, reason, place });
    }
    if (!contains({ x: 0, y: 0, ...size }, box)) {
      throw badFile(url, `it reaches outside the grid of ${size.width}x${size.height}`, place);
    }
    const rival = rooms.find(
      (room) => overlaps(insideOf(room), box) || overlaps(insideOf(box), room),
    );
    if (rival) throw badFile(url, `it overlaps "${rival.id}"; rooms may share only a wall`, place);
    const inline = grid && readSquares({ grid, legends: [file], room: id, url, place });
    if (inline && !hasSizeOf(box, grid)) {
      throw badFile(url, `its grid must be ${box.width}x${box.height}, as the room is`, place);
    }
    rooms.push({ ...box, id, type, squares: inline });
  }
  return { url, file, ...size, squares, rooms };
}

/** A room less its walls. */
export function insideOf(room: Box): Box {
  return inflate(room, -1);
}

export function hasSizeOf({ width, height }: Box, rows: readonly string[]): boolean {
  return rows.length === height && [...(rows[0] ?? '')].length === width;
}
