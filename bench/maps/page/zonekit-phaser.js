import { phaserView } from 'zonekit/phaser';
import { drive } from './driver.js';
import { startScene } from './phaser-scene.js';
import { streamWorld } from './zonekit-streaming.js';

drive(async ({ world }) => {
  const { scene, canvas, draw } = await startScene();
  return { ...(await streamWorld(world, phaserView(scene))), canvas, draw };
});
