import { Application, Ticker } from 'pixi.js';
import { SCREEN } from './driver.js';

/** An application that does nothing unless it is called. */
export async function createApp() {
  const app = new Application();
  await app.init({ ...SCREEN, autoStart: false });
  Ticker.system.stop();
  return app;
}
