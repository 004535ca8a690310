import { type Renderer, type Scene, WEBGL } from 'phaser';
import { usageError, ZonekitError } from '../../base/errors.ts';
import { hasEnded } from './lifecycle.ts';
import type { PhaserView, PhaserViewOptions } from './phaser-view.ts';
import { SceneView } from './scene-view.ts';

export type { PhaserView, PhaserViewOptions };

/** Shows a world in a Phaser scene, as `view.root`. The world is disposed when the scene shuts down. */
export function phaserView(scene: Scene, options: PhaserViewOptions = {}): PhaserView {
  if (!scene?.sys?.displayList || hasEnded(scene)) {
    throw usageError('phaserView() needs a scene that has started: call it in create()');
  }
  const { renderer } = scene.sys;
  if (renderer?.type !== WEBGL) {
    const reason = "phaserView() draws with WebGL: set type: Phaser.WEBGL in the game's config";
    throw new ZonekitError({ code: 'unsupported', reason });
  }
  return new SceneView(scene, renderer as Renderer.WebGL.WebGLRenderer, options);
}
