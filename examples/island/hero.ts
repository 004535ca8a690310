import { AnimatedSprite, Assets, type Spritesheet, type Texture } from 'pixi.js';
import type { Entity, Point } from 'zonekit';

const PIXELS_A_MS = 0.1;
const HALF_WIDTH = 4;

type Walks = Record<'up' | 'down' | 'left' | 'right', Texture[]>;

/** The player's sprite, which walks the player's entity. The anchor is between its feet. */
export class Hero extends AnimatedSprite {
  readonly #player: Entity;
  readonly #walks: Walks;

  /** Loads the art, and gives a function that makes a hero for an entity. */
  static async load(): Promise<(player: Entity) => Hero> {
    const data = { textureOptions: { scaleMode: 'nearest' } };
    // WebKitGTK draws black what PixiJS decodes in a worker.
    Assets.setPreferences({ preferWorkers: false });
    const { animations } = await Assets.load<Spritesheet>({ src: 'art/hero.json', data });
    return (player) => new Hero(player, animations as Walks);
  }

  constructor(player: Entity, walks: Walks) {
    super({ textures: walks.down, animationSpeed: 0.15, anchor: { x: 0.5, y: 0.875 } });
    this.#player = player;
    this.#walks = walks;
  }

  walk(direction: Point, ms: number): void {
    const length = Math.hypot(direction.x, direction.y);
    if (length === 0) {
      this.gotoAndStop(0);
      return;
    }
    const fits = (x: number, y: number) =>
      this.#isWalkable(x - HALF_WIDTH, y) && this.#isWalkable(x + HALF_WIDTH, y);
    const dx = (direction.x / length) * PIXELS_A_MS * ms;
    const dy = (direction.y / length) * PIXELS_A_MS * ms;
    // One axis at a time, so that the hero slides along what is in the way.
    let { x, y } = this.#player;
    if (fits(x + dx, y)) x += dx;
    if (fits(x, y + dy)) y += dy;
    this.#player.moveTo(x, y);

    const walk = this.#walks[facing(direction)];
    if (this.textures !== walk) this.textures = walk;
    this.play();
  }

  #isWalkable(x: number, y: number): boolean {
    const { world, zone } = this.#player;
    return !world.isSolidAt({ x, y, space: zone.space });
  }
}

function facing({ x, y }: Point): keyof Walks {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
