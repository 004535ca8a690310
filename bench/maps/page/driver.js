// Runs in the browser, and puts every contestant through the same steps.

export const SCREEN = { width: 960, height: 540 };
export const FRAME_MS = 1000 / 60;

/** Everybody is given at least this many frames to bring in a map, however few they need. */
const WAITING_FRAMES = 4;
const WARM_UP_FRAMES = 600;
const PAN_FRAMES = 30;
const PAN_PIXELS_A_FRAME = 2;

const nextFrame = () => new Promise((resolve) => setTimeout(resolve, FRAME_MS));

function cameraOn({ x, y }) {
  return { x: x - SCREEN.width / 2, y: y - SCREEN.height / 2, ...SCREEN };
}

function panning(centre, frame) {
  const offset = (frame % PAN_FRAMES) * PAN_PIXELS_A_FRAME;
  return cameraOn({ x: centre.x + offset, y: centre.y + offset });
}

/** Rasterising in software would swamp what is measured. */
export function stubDrawing() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype)) {
      if (/^(drawArrays|drawElements|clear$)/.test(name)) prototype[name] = () => {};
    }
  }
  // WebGL 1 draws instances through an extension.
  const { getExtension } = WebGLRenderingContext.prototype;
  const stubs = { drawArraysInstancedANGLE() {}, drawElementsInstancedANGLE() {} };
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    return name === 'ANGLE_instanced_arrays' ? Object.assign(extension, stubs) : extension;
  };
}

/**
 * `createGame(options)` gives a contestant:
 * - `fetchAhead(camera)`, optional, downloads what it is not charged for;
 * - `update(camera)` is a frame's streaming, and `draw(camera)` is its drawing;
 * - `isReady(camera)` says whether every map under the camera can be drawn;
 * - `dropUnseen(camera)` frees the other maps, and `resident()` counts those in memory;
 * - `canvas`.
 */
export function drive(createGame) {
  let game;
  let name;
  let camera;

  const mark = (label) => performance.mark(`${name} ${label}`);

  function frame() {
    game.update(camera);
    game.draw(camera);
  }

  /** Returns how many frames went by. */
  async function bringIn(centre) {
    camera = cameraOn(centre);
    await game.fetchAhead?.(camera);
    await nextFrame();
    let waited = 0;
    mark('bring in start');
    for (; waited < WAITING_FRAMES || !game.isReady(camera); waited++) {
      game.update(camera);
      await nextFrame();
    }
    frame();
    mark('bring in end');
    return waited;
  }

  function expectResident(expected) {
    const found = game.resident();
    if (found !== expected) throw new Error(`${name} holds ${found} maps, not ${expected}`);
  }

  window.driver = {
    bringIn,
    expectResident,

    async start({ draws, ...options }) {
      if (!draws) stubDrawing();
      name = options.name;
      game = await createGame(options);
    },

    /** What the timers and marks of `bringIn` cost with no contestant in them. */
    async idle(frames) {
      await nextFrame();
      mark('idle start');
      for (let waited = 0; waited < frames; waited++) await nextFrame();
      mark('idle end');
    },

    async dropUnseen() {
      await game.dropUnseen(camera);
      frame();
      expectResident(1);
    },

    warmUp(centre) {
      for (let count = 0; count < WARM_UP_FRAMES; count++) {
        camera = panning(centre, count);
        frame();
      }
    },

    async pan(centre) {
      for (let count = 0; count < PAN_FRAMES; count++) {
        camera = panning(centre, count);
        await nextFrame();
        mark('frame start');
        frame();
        mark('frame end');
      }
    },

    /** The very frame that ends `bringIn`. */
    async picture(centre) {
      await bringIn(centre);
      return game.canvas.toDataURL();
    },
  };
}
