import * as Phaser from 'phaser';
import { drive } from './driver.js';
import { fetchJson, streamMaps } from './peer-streaming.js';
import { startScene } from './phaser-scene.js';

const INSERT_NULL = true;

drive(async ({ world, gpuLayer }) => {
  const tileset = await fetchJson('tiles.tsj');
  const frames = { frameWidth: tileset.tilewidth, frameHeight: tileset.tileheight };
  const { scene, canvas, draw } = await startScene((load) =>
    load.spritesheet(tileset.name, tileset.image, frames),
  );

  function build(json, place) {
    // Phaser reads no external tileset. Going round its cache lets the JSON be collected.
    json.tilesets = [{ ...tileset, firstgid: 1 }];
    const data = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled(place.fileName, json, INSERT_NULL);
    const map = new Phaser.Tilemaps.Tilemap(scene, data);
    const tiles = map.addTilesetImage(tileset.name);
    const layers = map.layers.map(({ name }) =>
      map.createLayer(name, tiles, place.x, place.y, gpuLayer),
    );
    const asImages = { classType: Phaser.GameObjects.Image, sortByY: true };
    const things = map.createFromObjects('things', asImages);
    for (const thing of things) thing.setPosition(place.x + thing.x, place.y + thing.y);
    const parts = [...layers, ...things];
    return {
      setVisible(visible) {
        if (visible !== parts[0].visible) Phaser.Actions.SetVisible(parts, visible);
      },
      destroy() {
        for (const thing of things) thing.destroy();
        map.destroy();
      },
    };
  }

  return { ...(await streamMaps(world, build)), canvas, draw };
});
