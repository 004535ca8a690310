import * as Phaser from 'phaser';
import { drive, FRAME_MS, SCREEN } from './driver.js';
import { fetchJson, streamMaps } from './peer-streaming.js';

const INSERT_NULL = true;

drive(async ({ world, gpuLayer }) => {
  const tileset = await fetchJson('tiles.tsj');
  const scene = await startScene(tileset);
  const { game } = scene;
  game.loop.stop();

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

  return {
    ...(await streamMaps(world, build)),
    canvas: game.canvas,
    draw(camera) {
      scene.cameras.main.setScroll(camera.x, camera.y);
      game.step(performance.now(), FRAME_MS);
    },
  };
});

async function startScene({ name, image, tilewidth, tileheight }) {
  const { promise, resolve } = Promise.withResolvers();
  new Phaser.Game({
    ...SCREEN,
    type: Phaser.WEBGL,
    // Like the others' canvases, it stays out of the page, so that nothing is composited.
    parent: null,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    scene: {
      preload() {
        this.load.spritesheet(name, image, { frameWidth: tilewidth, frameHeight: tileheight });
      },
      create() {
        resolve(this);
      },
    },
  });
  return promise;
}
