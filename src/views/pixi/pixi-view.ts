import type { Container, Texture } from 'pixi.js';
import type { Entity, View } from '../../core.ts';
import type { FlatViewOptions } from '../shared/flat-view-options.ts';

export type PixiViewOptions = FlatViewOptions;

export interface PixiView extends View {
  /** In world coordinates. The game pans and zooms it, and may add its own objects on top. */
  readonly root: Container;
  /** The space on show. While undefined, it is the first observer's. */
  space: string | undefined;
  /** The container that all zones' layers of this name share. A game's objects can go in it. */
  layer(name: string): Container;
  /** The texture of an image asset, such as a level's. It is destroyed with the asset. */
  texture(image: ImageBitmap): Texture;
  /**
   * Shows a display object at an entity's anchor, in place of its tile or animation. The view
   * destroys it when the entity leaves memory, or when it is replaced.
   */
  show(entity: Entity, content: Container | undefined): void;
}
