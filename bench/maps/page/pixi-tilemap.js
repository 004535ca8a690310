import { settings, Tilemap } from '@pixi/tilemap';
import { Assets, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { drive } from './driver.js';
import { fetchJson, streamMaps } from './peer-streaming.js';
import { createApp } from './pixi-app.js';

drive(async ({ world }) => {
  // 16-bit indices reach only 16,384 tiles a layer.
  settings.use32bitIndex = world === 'large';
  const app = await createApp();
  const root = app.stage.addChild(new Container());
  const { image, columns, tilecount, tilewidth, tileheight } = await fetchJson('tiles.tsj');
  const { source } = await Assets.load({ src: image, data: { scaleMode: 'nearest' } });
  const crops = Array.from({ length: tilecount }, (_, id) => ({
    u: (id % columns) * tilewidth,
    v: Math.floor(id / columns) * tileheight,
    tileWidth: tilewidth,
    tileHeight: tileheight,
  }));
  const textures = crops.map(
    ({ u, v }) => new Texture({ source, frame: new Rectangle(u, v, tilewidth, tileheight) }),
  );

  function tileLayer({ data, width }) {
    const tilemap = new Tilemap(source);
    for (let cell = 0; cell < data.length; cell++) {
      if (data[cell] === 0) continue;
      const x = (cell % width) * tilewidth;
      const y = Math.floor(cell / width) * tileheight;
      tilemap.tile(0, x, y, crops[data[cell] - 1]);
    }
    return tilemap;
  }

  function objectLayer({ objects }) {
    // No render group: after one, the tilemap draws with the wrong transform.
    const layer = new Container();
    for (const { gid, x, y, height } of objects.sort((a, b) => a.y - b.y)) {
      layer.addChild(new Sprite(textures[gid - 1])).position.set(x, y - height);
    }
    return layer;
  }

  function build({ layers }, { x, y }) {
    const children = layers.map((layer) => (layer.data ? tileLayer(layer) : objectLayer(layer)));
    const map = root.addChild(new Container({ x, y, children }));
    return {
      setVisible(visible) {
        map.visible = visible;
      },
      destroy: () => map.destroy({ children: true }),
    };
  }

  return {
    ...(await streamMaps(world, build)),
    canvas: app.canvas,
    draw(camera) {
      root.position.set(-camera.x, -camera.y);
      app.render();
    },
  };
});
