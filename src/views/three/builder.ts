import { type Group, Light, type Material, type Mesh, type Object3D, type Texture } from 'three';
import { badFile, messageOf, ZonekitError } from '../../base/errors.ts';
import { ENDED, Scope } from '../../base/scope.ts';
import type { ModelNode } from '../../content/model.ts';
import { type Job, type World, waitFor } from '../../core.ts';
import { assemble } from './assemble.ts';
import { Batch } from './batch.ts';
import type { Decoders } from './decoders.ts';
import type { LightPool } from './light-pool.ts';
import type { ModelFile } from './model-file.ts';
import { takeNames } from './node-names.ts';
import { Pacer, type Pause } from './pacer.ts';
import { jsonOf, parserOf } from './parser.ts';
import {
  buffersOf,
  type Hold,
  isClosed,
  isDrawn,
  materialsOf,
  type Resource,
  Resources,
  texturesOf,
} from './resources.ts';
import { textureLoader } from './textures.ts';
import type { ThreeViewOptions } from './three-view.ts';
import { imagesOfNodes } from './used-images.ts';
import type { WarmUp } from './warm-up.ts';

/** A part of a model to make. What it takes is given back when `scope` ends. */
export interface Order {
  readonly node: ModelNode;
  readonly scope: Scope;
  deliver(group: Group): void;
}

interface Needs {
  readonly world: World;
  /** The view's own. */
  readonly scope: Scope;
  readonly decoders: Decoders;
  readonly lights: LightPool;
  readonly warmUp: WarmUp;
  readonly onMesh: ThreeViewOptions['onMesh'];
}

/** One call of `build`. It holds all that it makes, in case an order ends before the upload. */
interface Work {
  readonly scope: Scope;
  readonly hold: Hold;
  readonly pause: Pause;
  readonly needsAll: boolean;
  /** For each image, by its source, what holds it in the cache. */
  readonly leases: Map<unknown, Resource>;
  readonly meshes: Mesh[];
  readonly materials: Set<Material>;
}

/** Turns parts of models into objects that are ready to be drawn at no further cost. */
export class Builder {
  readonly #needs: Needs;
  readonly #resources = new Resources();
  readonly #pacer = new Pacer();
  readonly #holdForGood: Hold;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#holdForGood = this.#resources.holderFor(needs.scope);
    needs.scope.defer(() => this.#pacer.dispose());
  }

  /** Ending `outer` gives the work up. Unless it `needsAll`, a bad image or node is reported and left out. */
  *build(from: ModelFile, orders: readonly Order[], outer: Scope, { needsAll = true } = {}): Job {
    const scope = this.#scopeLike(outer);
    outer.defer(() => scope.dispose());
    const hold = this.#resources.holderFor(scope);
    const pause = this.#pacer.pauseFor(scope.signal);
    const work: Work = {
      scope,
      hold,
      pause,
      needsAll,
      leases: new Map(),
      meshes: [],
      materials: new Set(),
    };
    yield* waitFor(this.#make(from, orders, work));
  }

  async #make(from: ModelFile, orders: readonly Order[], work: Work): Promise<void> {
    const { warmUp } = this.#needs;
    // None of the work is to be in the frame that asks for it.
    await work.pause();
    const made = await this.#assemble(from, orders, work);
    for (const [order, group] of made) await this.#takeIn(group, order.scope, work);
    await this.#style(from, work);
    // three drops a shader with its last material, and would compile it again at every return.
    await warmUp.run(work.meshes, work.pause, (first) => {
      if (work.materials.has(first)) this.#holdForGood(first);
    });
    // Still between frames: the job goes on in the very frame that first draws the zone.
    await work.pause();
    for (const mesh of work.meshes) if (mesh instanceof Batch) mesh.isTheGames = true;
    for (const [order, group] of made) order.deliver(group);
    work.scope.dispose();
  }

  async #assemble(from: ModelFile, orders: readonly Order[], work: Work) {
    const { pause } = work;
    const json = await jsonOf(from.model, pause);
    const nodes = orders.map(({ node }) => node);
    // First, since three's parser would take an image that fails for no image.
    const textures = await this.#loadImages(from, await imagesOfNodes(nodes, json, pause), work);
    const { decoders } = this.#needs;
    const blameTheModel = (error: unknown): never => {
      throw faultIn(from, error);
    };
    const parser = await parserOf(from.model, json, textures, decoders, pause).catch(blameTheModel);
    const names = await takeNames(parser, pause).catch(blameTheModel);
    const made = new Map<Order, Group>();
    for (const order of orders) {
      try {
        made.set(order, await assemble(parser, order.node, names, pause));
      } catch (error) {
        this.#doWithout(faultIn(from, error), work);
      }
    }
    return made;
  }

  async #loadImages(from: ModelFile, used: ReadonlySet<number>, work: Work) {
    const { world, decoders } = this.#needs;
    const textures = new Map<number, Texture>();
    const loads: Promise<void>[] = [];
    for (const [number, image] of from.model.images.entries()) {
      if (!used.has(number)) continue;
      await work.pause();
      const lease = this.#scopeLike(work.scope);
      work.hold(lease);
      const load = world.assets.hold(lease, image.url, textureLoader(image, from, decoders)).then(
        (texture) => {
          textures.set(number, texture);
          work.leases.set(texture.source, lease);
        },
        (error) => this.#doWithout(error, work),
      );
      // It may fail before the last is asked for.
      load.catch(() => {});
      loads.push(load);
    }
    await Promise.all(loads);
    return textures;
  }

  /** Throws again unless the fault is in a file, and the work can go on. */
  #doWithout(error: unknown, { needsAll }: Work): void {
    const isBadFile = error instanceof ZonekitError && !error.transient;
    if (needsAll || !isBadFile) throw error;
    this.#needs.world.report(error);
  }

  /** Holds what a group's objects use until `scope` ends, and hands its lights to the pool. */
  async #takeIn(group: Group, scope: Scope, work: Work): Promise<void> {
    const holders = [work.hold, this.#resources.holderFor(scope)];
    const hold = (resources: readonly Resource[]) => {
      for (const holder of holders) for (const resource of resources) holder(resource);
    };
    const objects: Object3D[] = [];
    const materials = new Set<Material>();
    group.traverse((object) => objects.push(object));
    for (const light of objects) if (light instanceof Light) this.#needs.lights.add(light, scope);
    for (const mesh of objects.filter(isDrawn)) {
      work.meshes.push(mesh);
      hold(buffersOf(mesh));
      for (const material of materialsOf(mesh)) materials.add(material);
      await work.pause();
    }
    for (const material of materials) {
      const textures = texturesOf(material);
      work.materials.add(material);
      hold([
        material,
        ...textures,
        ...textures.flatMap(({ source }) => work.leases.get(source) ?? []),
      ]);
    }
  }

  async #style({ zone, file }: ModelFile, { meshes, pause }: Work): Promise<void> {
    const { onMesh, world } = this.#needs;
    if (!onMesh) return;
    const materials = new Set<Material>();
    for (const mesh of meshes) {
      await pause();
      if (mesh.isMesh) onMesh(mesh, zone);
      for (const material of materialsOf(mesh)) materials.add(material);
    }
    if (![...materials].flatMap(texturesOf).some(isClosed)) return;
    const reason =
      'onMesh gave it a material whose image went with an earlier zone, and draws black; ' +
      'make a material for each of the model’s own, and share none between zones';
    world.report(new ZonekitError({ code: 'usage', file, reason }));
  }

  /** A trip's progress counts the assets that are held in the name of its zones. */
  #scopeLike({ name }: Scope): Scope {
    return new Scope(name, (error) => this.#needs.world.report(error));
  }
}

/** What three's parser throws is the model's fault. */
function faultIn({ file }: ModelFile, error: unknown): unknown {
  if (error instanceof ZonekitError || error === ENDED) return error;
  // Draco's worker rejects with a message that holds the error.
  const cause = messageOf((error as { error?: unknown }).error ?? error);
  return badFile(file, `three.js cannot read it (${cause})`);
}
