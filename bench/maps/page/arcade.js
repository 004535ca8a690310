// Both contestants of the `arcade` suite. They differ only in what stops the bodies.
import { openWorld } from 'zonekit';
import { phaserView } from 'zonekit/phaser';
import { tiled } from 'zonekit/tiled';
import { fetchJson } from './peer-streaming.js';
import { startScene } from './phaser-scene.js';

const BODY_SIZE = 12;
const SPEED = 120;

const COLLIDERS = {
  async zonekit(scene, group, { map, crates }) {
    const view = phaserView(scene);
    const world = await openWorld({ source: tiled('land.world'), view });
    view.addCollider(group);
    world.observe({ x: 0, y: 0, width: map.widthInPixels, height: map.heightInPixels });
    await world.settled();
    for (const { id } of crates) world.entity(`maps/0_0#${id}`).props.solid = true;
  },

  Phaser(scene, group, { map, crates }) {
    scene.physics.add.collider(group, map.createLayer(0, []).setCollision(1));
    if (crates.length === 0) return;
    const objects = crates.map(({ x, y, width }) => square(scene, x, y, width));
    scene.physics.add.collider(group, scene.physics.add.staticGroup(objects));
  },
};

function square(scene, x, y, size) {
  return scene.add.zone(x, y, size, size).setOrigin(0);
}

async function tilemapIn(scene) {
  const { layers, width, height, tilewidth, tileheight } = await fetchJson('maps/0_0.tmj');
  const rowOf = (_, row) => layers[0].data.slice(row * width, (row + 1) * width);
  const data = Array.from({ length: height }, rowOf);
  return scene.make.tilemap({ data, tileWidth: tilewidth, tileHeight: tileheight });
}

async function start({ name, starts, crates = [], gravity = 0 }) {
  const { scene } = await startScene(undefined, { default: 'arcade' });
  const map = await tilemapIn(scene);
  const objects = starts.map(({ x, y }) => square(scene, x, y, BODY_SIZE));
  const group = scene.physics.add.group(objects);
  for (const [index, { body }] of objects.entries()) {
    scene.physics.velocityFromAngle(starts[index].angle, SPEED, body.velocity);
    body.setGravityY(gravity).setBounce(1, gravity === 0 ? 1 : 0);
  }
  await COLLIDERS[name](scene, group, { map, crates });

  function isInTheClear({ body: { center } }) {
    const isOver = ({ x, y, width, height }) =>
      center.x > x && center.x < x + width && center.y > y && center.y < y + height;
    const tile = map.getTileAt(
      Math.floor(center.x / map.tileWidth),
      Math.floor(center.y / map.tileHeight),
    );
    return tile?.index === 0 && !crates.some(isOver);
  }

  window.driver.turn = (steps) => {
    performance.mark(`${name} turn start`);
    for (let step = 0; step < steps; step++) scene.physics.world.singleStep();
    performance.mark(`${name} turn end`);
    if (!objects.every(isInTheClear)) throw new Error(`${name} let a body into a wall`);
  };
}

window.driver = { start };
