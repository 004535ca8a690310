import { type Application, RendererType, type WebGLRenderer } from 'pixi.js';
import { usageError, ZonekitError } from '../../base/errors.ts';
import type { PixiView, PixiViewOptions } from './pixi-view.ts';
import { WebGlView } from './webgl-view.ts';

export type { PixiView, PixiViewOptions };

/** Shows a world in a PixiJS application, under `view.root`, which it adds to the stage. */
export function pixiView(
  { renderer, stage }: Pick<Application, 'renderer' | 'stage'>,
  options: PixiViewOptions = {},
): PixiView {
  if (!renderer) throw usageError('pixiView() needs a started application: await app.init() first');
  if (renderer.type !== RendererType.WEBGL) {
    const reason = "pixiView() draws with WebGL: pass preference: 'webgl' to app.init()";
    throw new ZonekitError({ code: 'unsupported', reason });
  }
  const view = new WebGlView(renderer as WebGLRenderer, options);
  stage.addChild(view.root);
  return view;
}
