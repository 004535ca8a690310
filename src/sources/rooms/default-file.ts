export const DEFAULT_ROOMS_FILE = 'configs/rooms.json';
