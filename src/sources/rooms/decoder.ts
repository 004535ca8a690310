import { badFile } from '../../base/errors.ts';
import type { CreateDecoder, DecoderContext } from '../../content/decoder.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { validate } from '../../platform/validate.ts';
import { readOnce } from '../read-once.ts';
import { parseCommentedJson } from '../text-grid/commented-json.ts';
import { GridArt } from '../text-grid/grid-art.ts';
import { type GridZone, gridContent } from '../text-grid/grid-content.ts';
import { layOut } from './layout.ts';
import { objectsOf } from './objects.ts';
import { type Room, type RoomsFile, RoomsFileSchema } from './schema.ts';
import { readTerrain } from './terrain.ts';
import { walledOffExits } from './walled-off.ts';

export const roomsDecoder: CreateDecoder = (context) => {
  const sharedFile = readOnce(() => readRoomsFile(context));

  return {
    index: async () => layOut(await sharedFile(), context.url),

    async zone({ id }) {
      const file = await sharedFile();
      const room = file.rooms.find((each) => each.id === id);
      if (room) return decodeRoom(room, file, context);
      throw badFile(context.url, `has no room "${id}"; it may have been renamed or removed`);
    },
  };
};

async function readRoomsFile({ url, files, signal }: DecoderContext): Promise<RoomsFile> {
  const json = parseCommentedJson(await files.read(url, signal), url);
  const file = validate(RoomsFileSchema, json, url);
  const { room: id, entry } = file.start;
  const room = file.rooms.find((each) => each.id === id);
  if (!room) throw badFile(url, `there is no room "${id}"; correct or add it`, 'start.room');
  if (room.entries.some(({ name }) => name === entry)) return file;
  throw badFile(url, `room "${id}" has no entry "${entry}"; correct or add it`, 'start.entry');
}

function decodeRoom(room: Room, file: RoomsFile, { url, notes }: DecoderContext): ZoneContent {
  const { legend, start } = file;
  const art = new GridArt(file, legend, url);
  if (art.image) notes?.reference({ url: art.image, holder: url, place: 'tileset', kind: 'image' });
  const { grid, spawns } = readTerrain(room, file, url);
  const objects = objectsOf({ ...room, spawns: [...room.spawns, ...spawns] }, grid, start, url);
  const zone = { grid, legend, art, objects, type: room.type, props: room.props };

  const warnings = notes ? warningsOf(room, file, zone) : [];
  for (const warning of warnings) notes?.problem({ ...warning, severity: 'warning', file: url });
  return gridContent(zone);
}

/** What only this format can tell. Exits and entries are checked alike for every format. */
function* warningsOf(room: Room, { rooms, start }: RoomsFile, zone: GridZone) {
  for (const { name } of walledOffExits(zone)) {
    const reason = 'it cannot be walked to from any entry or other exit; open the wall, or move it';
    yield { code: 'walled-off', place: `room "${room.id}", exit "${name}"`, reason };
  }
  // With no door at all, nothing else shows that these zones are rooms.
  if (room.id !== start.room && rooms.every(({ exits }) => exits.length === 0)) {
    const reason = 'no room has an exit; add some, unless the game travels here itself';
    yield { code: 'unreachable-room', place: `zone "${room.id}"`, reason };
  }
}
