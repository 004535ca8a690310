// What the manual's snippets take as given.

export {};

declare global {
  const component: typeof import('zonekit').component;
  const floors: typeof import('zonekit').floors;
  const openWorld: typeof import('zonekit').openWorld;
  const rooms: typeof import('zonekit').rooms;
  const seamless: typeof import('zonekit').seamless;
  const atlasLoader: typeof import('zonekit/atlas').atlasLoader;
  const ldtk: typeof import('zonekit/ldtk').ldtk;
  const dungeon: typeof import('zonekit/rooms').dungeon;
  const roomsFile: typeof import('zonekit/rooms').roomsFile;
  const tiled: typeof import('zonekit/tiled').tiled;
  const loadingScreen: typeof import('zonekit/ui').loadingScreen;

  const world: import('zonekit').World;
  const zone: import('zonekit').Zone;
  const source: import('zonekit').Source;
  const entries: import('zonekit').ZoneEntry[];
  const camera: import('zonekit').Observer;
  const trip: import('zonekit').Trip;
  const prefabs: import('zonekit').PrefabTable;
  const restore: import('zonekit').Snapshot | undefined;
  const atlas: import('zonekit/atlas').Atlas;
  const frame: import('zonekit/atlas').AtlasFrame;
  const view: import('zonekit/pixi').PixiView;
  const app: import('pixi.js').Application;
  const context: CanvasRenderingContext2D;
  const x: number;
  const y: number;
  const width: number;
  const height: number;

  // The game's own.
  const Health: import('zonekit').Component<{ hp: number }>;
  const Lid: import('zonekit').Component<{ open: boolean }>;
  const Rage: import('zonekit').Component;
  const hero: import('pixi.js').Container;
  const footprints: import('pixi.js').Container;
  const Flame: typeof import('pixi.js').Container;
  function compileDialogue(file: Uint8Array): object;
  function openGame(): Promise<{ camera: import('zonekit').Observer }>;
  const physics: Record<'addSleeping' | 'remove' | 'wake' | 'sleep', (what: unknown) => void>;
  const ecs: {
    create(id: string, type: string, at: import('zonekit').Point, saved: unknown): void;
    get(id: string): { x: number; y: number; state: unknown };
    remove(id: string): void;
  };
}
