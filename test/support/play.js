import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs the built `zonekit play` until the test ends, and returns the address that it prints. */
export async function startPlay(world) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, ['dist/cli/main.js', 'play', world], { stdio });
  onTestFinished(() => child.kill());
  const [output] = await once(child.stdout, 'data');
  return /http:\S+/.exec(output)[0];
}

/** Waits until the viewer has followed its camera, and every zone that it wants is there. */
export async function viewerSettled(page) {
  await page.waitForFunction(() => window.zonekit);
  await page.evaluate(async () => {
    await new Promise((resolve) => zonekit.app.ticker.addOnce(resolve));
    await zonekit.world.settled();
  });
}

export async function jumpTo(page, id) {
  await page.getByLabel('Jump to zone').fill(id);
  await page.keyboard.press('Enter');
  await viewerSettled(page);
}

/** The colour in the middle of the 3D viewer, once all is there. With `from`, looking along -z. */
export async function middleOf3dViewer(page, from) {
  await page.waitForFunction(() => window.zonekit);
  return page.evaluate(async (from) => {
    const { renderer, scene, camera, world } = zonekit;
    if (from) camera.position.set(...from);
    if (from) camera.rotation.set(0, 0, 0);
    await new Promise(requestAnimationFrame);
    await world.settled();
    for (const { error } of world.zones.values()) if (error) throw error;
    renderer.render(scene, camera);
    const gl = renderer.getContext();
    const pixel = new Uint8Array(4);
    gl.readPixels(
      gl.canvas.width / 2,
      gl.canvas.height / 2,
      1,
      1,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      pixel,
    );
    return [...pixel];
  }, from);
}
