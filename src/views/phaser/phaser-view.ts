import type { Cameras, GameObjects, Physics, Textures } from 'phaser';
import type { Box } from '../../base/geometry.ts';
import type { Entity, Observer, ObserverOptions, View } from '../../core.ts';
import type { FlatViewOptions } from '../shared/flat-view-options.ts';

export type PhaserViewOptions = FlatViewOptions;

/** A game object with a position and a depth: a sprite, a shape, a text, a container. */
export type PlacedObject = GameObjects.GameObject &
  Pick<GameObjects.Components.Transform, 'x' | 'y'> &
  Pick<GameObjects.Components.Depth, 'depth'>;

type ObjectOrGroup = GameObjects.GameObject | GameObjects.Group;

/** Objects with dynamic Arcade bodies. */
export type Colliding = ObjectOrGroup | ObjectOrGroup[];

export type OnCollide = (object: GameObjects.GameObject) => void;

export interface PhaserView extends View {
  /** The whole world as one object of the scene, to give a depth or for a camera to ignore. */
  readonly root: GameObjects.Layer;
  /** The space on show. While undefined, it is the first observer's. */
  space: string | undefined;
  /**
   * What all zones' layers of this name share. A game's objects can go in it. Given a depth other
   * than 0, it takes its place among the scene's own objects.
   */
  layer(name: string): GameObjects.Layer;
  /** An observer that follows a camera, and takes the camera along when it travels. */
  observe(camera?: Cameras.Scene2D.Camera, options?: Omit<ObserverOptions, keyof Box>): Observer;
  /** The texture of an image asset, such as a level's. It is destroyed with the asset. */
  texture(image: ImageBitmap): Textures.Texture;
  /** The game object that shows an entity. From now on it lasts, and each follows the other. */
  objectOf(entity: Entity): PlacedObject;
  /**
   * Shows a game object in place of an entity's tile or animation, and has each follow the other.
   * The view destroys it when the entity leaves memory, or when it is replaced.
   */
  show(entity: Entity, object: PlacedObject | undefined): void;
  /** Stops Arcade bodies at whatever is solid in the attached zones. */
  addCollider(objects: Colliding, onCollide?: OnCollide): Physics.Arcade.Collider;
}
