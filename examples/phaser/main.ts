import { Game, type GameObjects, type Physics, Scale, Scene, WEBGL } from 'phaser';
import { component, type Entity, openWorld, type World } from 'zonekit';
import { type PhaserView, phaserView } from 'zonekit/phaser';
import { tiled } from 'zonekit/tiled';
import { Hero } from './hero.ts';

const ARMS_REACH = 32;
const OPEN_CHEST_TILE = 5;

const Lid = component(
  'Lid',
  { open: false },
  { update: (lid, chest) => lid.open && chest.showTile(OPEN_CHEST_TILE) },
);

class Island extends Scene {
  world: World | undefined;

  preload(): void {
    this.load.atlas('hero', 'art/hero.png', 'art/hero.json');
  }

  async create(): Promise<void> {
    const view = phaserView(this);
    const world = await openWorld({
      source: tiled('island.world'),
      view,
      prefabs: { Chest: [Lid] },
      restore: this.registry.get('save'),
    });
    // The world ends with the scene, and the next one goes on from here.
    world.on('disposing', () => this.registry.set('save', world.snapshot()));

    const hero = new Hero(this);
    view.addCollider(hero);
    world.on('spawned', (entity) => entity.has(Lid) && this.addChest(view, entity, hero));

    const observer = view.observe(this.cameras.main, { id: 'camera', player: 'Player' });
    const trip = observer.travel(observer.player ? undefined : 'maps/start');
    await Promise.all([world.settled(), trip.done]);
    if (!observer.player) throw new Error('the trip brought no player');
    view.show(observer.player, hero);
    this.cameras.main.startFollow(hero, true).fadeIn(300);

    const minimap = this.cameras.add(472, 8, 160, 100).setZoom(1 / 8);
    minimap.setBackgroundColor('#2b72a0').startFollow(hero).ignore(view.layer('details'));
    minimap.ignore(this.add.rectangle(552, 58, 164, 104, 0x14171d).setScrollFactor(0));
    view.observe(minimap);

    this.input.keyboard?.once('keydown-R', () => this.scene.restart());
    this.world = world;
    // For the browser's console.
    Object.assign(window, { game: { world, player: observer.player, Lid } });
  }

  override update(_time: number, delta: number): void {
    this.world?.update(delta);
  }

  /** An entity's picture is a game object like any other: it can have a body, and be tweened. */
  addChest(view: PhaserView, chest: Entity, hero: GameObjects.Sprite): void {
    const image = this.physics.add.existing(view.objectOf(chest), true);
    (image.body as Physics.Arcade.StaticBody).setSize(ARMS_REACH, ARMS_REACH);
    const touch = this.physics.add.overlap(hero, image, () => {
      if (chest.get(Lid).open) return;
      chest.get(Lid).open = true;
      this.tweens.add({ targets: image, scale: 1.3, duration: 120, yoyo: true });
    });
    image.once('destroy', () => touch.destroy());
  }
}

new Game({
  type: WEBGL,
  pixelArt: true,
  backgroundColor: '#2b72a0',
  scale: { mode: Scale.FIT, autoCenter: Scale.CENTER_BOTH, width: 640, height: 360 },
  physics: { default: 'arcade' },
  scene: Island,
});
