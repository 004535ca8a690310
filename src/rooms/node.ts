export { roomsFile } from '../sources/rooms/node.ts';
export type { Dungeon, DungeonEvents, DungeonOptions } from './dungeon.ts';
export { dungeon } from './running-dungeon.ts';
