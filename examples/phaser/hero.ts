import { Physics, type Scene, type Types } from 'phaser';

const PIXELS_A_SECOND = 100;

/** An ordinary Arcade sprite. Its position is between its feet, and so is its body. */
export class Hero extends Physics.Arcade.Sprite {
  readonly #keys: Types.Input.Keyboard.CursorKeys | undefined;

  constructor(scene: Scene) {
    super(scene, 0, 0, 'hero', 'down-0');
    scene.physics.add.existing(this.setOrigin(0.5, 0.875));
    this.setBodySize(8, 4).setOffset(5, 17);
    this.#keys = scene.input.keyboard?.createCursorKeys();
    for (const key of ['up', 'down', 'left', 'right']) {
      const frames = scene.anims.generateFrameNames('hero', { prefix: `${key}-`, end: 3 });
      this.anims.create({ key, frames, frameRate: 9, repeat: -1 });
    }
  }

  override preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    if (!this.#keys) return;
    const { left, right, up, down } = this.#keys;
    const x = Number(right.isDown) - Number(left.isDown);
    const y = Number(down.isDown) - Number(up.isDown);
    this.body?.velocity.set(x, y).setLength(PIXELS_A_SECOND);
    if (x !== 0) this.play(x < 0 ? 'left' : 'right', true);
    else if (y !== 0) this.play(y < 0 ? 'up' : 'down', true);
    else this.stop();
  }
}
