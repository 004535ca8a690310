import { GameObjects } from 'phaser';
import { compose, type Point } from '../../base/geometry.ts';
import { LayerPatches } from '../shared/layer-patches.ts';
import type { ReadyLayer } from '../shared/ready-layer.ts';
import { tilesInSight } from '../shared/tiles-in-sight.ts';
import { cameraOf, exactMatrixOf } from './camera-matrix.ts';
import type { DrawingContext, WebGlRenderer } from './gpu.ts';
import type { Buffers } from './tile-painter.ts';
import type { ViewContext } from './view-context.ts';

/** A zone's tile layer as one game object, whatever its size. */
export class TileObject extends GameObjects.Extern {
  readonly patches: LayerPatches<Buffers>;
  readonly #origin: Point;
  readonly #view: ViewContext;

  constructor(view: ViewContext, ready: ReadyLayer, origin: Point) {
    super(view.scene);
    this.patches = new LayerPatches(ready, view.painter.batches);
    this.#origin = origin;
    this.#view = view;
  }

  /** An Extern would join the update list, and tiles have nothing to update. */
  override addedToScene(): void {}

  /** In place of an Extern's own, which would reset all of WebGL's state around it. */
  renderWebGL(_renderer: WebGlRenderer, object: TileObject, context: DrawingContext): void {
    // Phaser calls this without `this`.
    const { painter, clock } = object.#view;
    const start = clock.start();
    if (painter.isReady) object.#paint(context);
    clock.stop(start);
  }

  #paint(context: DrawingContext): void {
    const origin = this.#origin;
    const frame = this.#view.frameIn(context);
    const { patches, moved, pivot } = tilesInSight(this.patches, origin, frame);
    if (patches.length === 0) return;
    const { scale } = moved;
    const tx = pivot.x * scale + moved.x;
    const ty = pivot.y * scale + moved.y;
    const matrix = compose({ a: scale, b: 0, c: 0, d: scale, tx, ty }, exactMatrixOf(context));
    // Phaser rounds a sprite that is neither scaled nor turned, which would shake against the ground.
    const rounds = cameraOf(context).roundPixels && matrix.a === 1 && matrix.d === 1;
    this.#view.painter.paint(context, {
      patches,
      matrix: rounds ? { ...matrix, tx: Math.round(matrix.tx), ty: Math.round(matrix.ty) } : matrix,
      offset: { x: origin.x - pivot.x, y: origin.y - pivot.y },
      tint: this.tint,
      // A Layer hands its own alpha down through the corners alone.
      alpha: this.alphaTopLeft,
    });
  }
}
