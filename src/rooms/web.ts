export { roomsFile } from '../sources/rooms/web.ts';
export type { Dungeon, DungeonEvents, DungeonOptions } from './dungeon.ts';
export { dungeon } from './running-dungeon.ts';
