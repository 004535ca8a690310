import { type Camera, Group, type PerspectiveCamera } from 'three';
import { checkAmounts, usageError } from '../../base/errors.ts';
import { firstSpaceOf } from '../../base/first-space.ts';
import { Scope } from '../../base/scope.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { Entity, Job, World, Zone, ZoneContent } from '../../core.ts';
import type { Stage } from './backstage.ts';
import { Builder } from './builder.ts';
import { Decoders } from './decoders.ts';
import { Figures } from './figures.ts';
import { LightPool } from './light-pool.ts';
import { modelFileOf } from './model-file.ts';
import { sceneryOrder, setShown } from './scenery.ts';
import { StandIns } from './stand-ins.ts';
import type { ThreeView, ThreeViewOptions } from './three-view.ts';
import { WarmUp } from './warm-up.ts';

const REVIEW_EVERY_MS = 500;

/** Stands for `Infinity`, of which no box can be made. */
const FARTHEST = Number.MAX_SAFE_INTEGER;

/** What there is once the view has its world. */
interface Running {
  readonly world: World;
  readonly scope: Scope;
  readonly warmUp: WarmUp;
  readonly builder: Builder;
  readonly figures: Figures;
  readonly standIns: StandIns;
}

export class SceneView implements ThreeView {
  readonly root = new Group();
  space: string | undefined;
  drawMs = 0;
  readonly #stage: Stage;
  readonly #options: ThreeViewOptions;
  readonly #lights: LightPool;
  readonly #scenery = new Map<Zone, Group>();
  #started: Running | undefined;
  #msToReview = 0;
  #isReviewQueued = false;

  constructor(stage: Stage, options: ThreeViewOptions) {
    checkAmounts({ standInDistance: options.standInDistance ?? 0 });
    this.#stage = stage;
    this.#options = options;
    this.#lights = new LightPool(options.lights);
    this.root.name = 'zonekit';
    // three calls this before it draws, so what is seen is never a frame behind the game.
    this.root.updateMatrixWorld = (force) => this.#beforeDrawing(force);
    this.#lights.group.update = (camera) => this.#beforeCamera(camera);
    stage.scene.add(this.root);
  }

  sceneryOf(zone: Zone): Group | undefined {
    return this.#scenery.get(zone)?.children[0] as Group | undefined;
  }

  objectOf(entity: Entity): Group {
    return this.#running.figures.groupOf(entity);
  }

  start(world: World): void {
    if (this.#started)
      throw usageError('a view shows one world; call threeView() again for another');
    const { drawsToTarget = false, onMesh } = this.#options;
    const scope = new Scope('the view', (error) => world.report(error));
    const decoders = new Decoders(this.#stage.renderer, this.#options, scope);
    const warmUp = new WarmUp(this.#stage, !drawsToTarget);
    const builder = new Builder({ world, scope, decoders, warmUp, onMesh, lights: this.#lights });
    const figures = new Figures(world, this.root);
    const standIns = new StandIns(world, builder, this.root);
    scope.defer(() => warmUp.dispose());
    scope.defer(() => standIns.dispose());
    world.on('entered', () => this.#reviewSoon());
    for (const change of ['added', 'removed', 'refreshed'] as const) {
      world.on(change, (zone) => {
        standIns.drop(zone);
        this.#reviewSoon();
      });
    }
    // Only now, or every shader would pay for the lights of a view whose world never opened.
    this.root.add(this.#lights.group);
    this.#started = { world, scope, warmUp, builder, figures, standIns };
  }

  /** Only tiles come as images of the zone's own. A model's are loaded as it is built. */
  addImage(): void {}

  *makeLooks(home: Zone, content: ZoneContent, objects: readonly ZoneObject[], scope: Scope): Job {
    const { builder, figures } = this.#running;
    const from = modelFileOf(home, home.file, content);
    const orders = objects.flatMap(({ node }) => (node ? figures.orderFor(node, scope) : []));
    const isOwnLoad = content === home.content;
    // In one go with its entities, so that the model is parsed once and they share its materials.
    if (isOwnLoad) orders.unshift(sceneryOrder(from, scope, this.#scenery));
    // A zone can fail and be tried again. A player who is far from it must play on.
    yield* builder.build(from, orders, scope, { needsAll: isOwnLoad });
  }

  holdLook(entity: Entity, scope: Scope): void {
    this.#running.figures.hold(entity, scope);
  }

  attach(zone: Zone): void {
    this.#showScenery(zone);
  }

  detach(zone: Zone): void {
    this.#showScenery(zone);
  }

  spawn(entity: Entity): void {
    this.#running.figures.add(entity);
  }

  despawn(entity: Entity): void {
    this.#running.figures.remove(entity);
  }

  update(ms: number): void {
    this.#running.standIns.update(ms);
    this.#msToReview -= ms;
    if (this.#msToReview <= 0) this.#reviewStandIns();
  }

  dispose(): void {
    this.#started?.scope.dispose();
    this.root.removeFromParent();
  }

  get #running(): Running {
    if (this.#started) return this.#started;
    throw usageError('the view has no world yet; pass it to openWorld()');
  }

  get #shownSpace(): string | undefined {
    return this.space ?? firstSpaceOf(this.#running.world);
  }

  /** Once for all the zones that are entered together. */
  #reviewSoon(): void {
    if (!this.#isReviewQueued) this.#running.world.run(this.#reviewQueued());
    this.#isReviewQueued = true;
  }

  *#reviewQueued(): Job {
    this.#isReviewQueued = false;
    this.#reviewStandIns();
    yield;
  }

  #reviewStandIns(): void {
    const { far = 0 } = this.#stage.camera as Partial<PerspectiveCamera>;
    this.#msToReview = REVIEW_EVERY_MS;
    const distance = Math.min(this.#options.standInDistance ?? far, FARTHEST);
    this.#running.standIns.review(distance, this.#scenery.keys());
  }

  #showScenery(zone: Zone, space = this.#shownSpace): void {
    const group = this.#scenery.get(zone);
    if (group) setShown(group, this.root, zone.state === 'attached' && zone.space === space);
  }

  #beforeDrawing(force: boolean | undefined): void {
    const start = performance.now();
    if (this.#started) {
      const space = this.#shownSpace;
      for (const zone of this.#scenery.keys()) this.#showScenery(zone, space);
      this.#started.figures.show(space);
      this.#started.standIns.show(space);
    }
    Group.prototype.updateMatrixWorld.call(this.root, force);
    this.drawMs = performance.now() - start;
  }

  #beforeCamera(camera: Camera): void {
    const start = performance.now();
    this.#running.warmUp.noteTarget();
    this.#lights.shine(this.root, camera);
    this.drawMs += performance.now() - start;
  }
}
