import { GameObjects } from 'phaser';
import type { ImageLayer, Layer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import { placeImage } from '../shared/image-placement.ts';
import { IN_PLACE } from '../shared/parallax.ts';
import { viewsOwn } from '../shared/views-own.ts';
import type { Part, PartMaker } from '../shared/zone-scene.ts';
import { drawExactly } from './exact-place.ts';
import { TileObject } from './tile-object.ts';
import type { ViewContext } from './view-context.ts';

type Picture = GameObjects.Image | GameObjects.TileSprite;

/** Makes the game objects for zones' backgrounds, images and tiles. */
export function partMaker(view: ViewContext): PartMaker<GameObjects.Layer> {
  function partOfLayer(object: Picture | TileObject, layer: Layer) {
    object.setName(layer.name).setAlpha(layer.opacity).setTint(layer.tint);
    view.blender.apply(object, layer.blend);
    return partOf(object);
  }

  return {
    background({ bounds }, { color, alpha }) {
      const object = new GameObjects.Image(view.scene, bounds.x, bounds.y, '__WHITE');
      object
        .setOrigin(0)
        .setDisplaySize(bounds.width, bounds.height)
        .setTint(color)
        .setAlpha(alpha);
      drawExactly(object, () => IN_PLACE);
      return partOf(object);
    },
    image: (zone, layer) => partOfLayer(imageObject(view, zone, layer), layer),
    tiles({ origin }, ready) {
      const object = new TileObject(view, ready, origin);
      const { patches } = object;
      return {
        ...partOfLayer(object, ready.layer),
        release: (which) => (which === 'all' ? patches.clear() : patches.sweep()),
      };
    },
  };
}

function partOf(object: Picture | TileObject): Part<GameObjects.Layer> {
  viewsOwn.add(object);
  return {
    addTo: (parent) => parent.add(object),
    setDepth: (depth) => object.setDepth(depth),
    remove: () => object.displayList && object.removeFromDisplayList(),
    destroy: () => object.destroy(),
  };
}

function imageObject(view: ViewContext, zone: Zone, layer: ImageLayer): Picture {
  const { scene, textures } = view;
  const { image, repeatX, repeatY } = layer;
  const { width = 1, height = 1 } = textures.sizes(image) ?? {};
  const crop = layer.crop ?? { x: 0, y: 0, width, height };
  const object =
    repeatX || repeatY
      ? new GameObjects.TileSprite(scene, 0, 0, 1, 1, '__DEFAULT')
      : new GameObjects.Image(scene, 0, 0, '__DEFAULT');
  const frame = textures.crop({ image, crop });
  if (frame) object.setTexture(frame.texture.key, frame.name);
  object.setOrigin(0);

  drawExactly(object, (context) => {
    const { box, offset, scale } = placeImage(layer, zone, crop, view.frameIn(context).camera);
    object.setPosition(box.x, box.y);
    if (object instanceof GameObjects.TileSprite) {
      object.setSize(box.width, box.height).setTileScale(scale.x, scale.y);
      object.setTilePosition(-offset.x / scale.x, -offset.y / scale.y);
    } else object.setScale(scale.x, scale.y);
    return IN_PLACE;
  });
  return object;
}
