import type { Group, Mesh } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { MeshoptDecoder } from '../../content/accessor.ts';
import type { Entity, View, Zone } from '../../core.ts';

/** How many of the models' own lights shine at once. Every shader pays for each, lit or not. */
export interface LightCounts {
  /** Default 4. */
  readonly point?: number;
  /** Default 1. */
  readonly spot?: number;
  /** Default 1. */
  readonly directional?: number;
}

export interface ThreeViewOptions {
  /** Called for each mesh or batch before its shaders compile: the place for shadows and materials. */
  readonly onMesh?: (mesh: Mesh, zone: Zone) => void;
  readonly lights?: LightCounts;
  /** Stand-ins are kept this far around observers. Default: the camera's `far`. */
  readonly standInDistance?: number;
  /** Whether the game draws the scene into a render target, as post-processing does. Shaders differ. */
  readonly drawsToTarget?: boolean;
  /** Each default is three's own, imported when a model first needs it. */
  readonly dracoLoader?: DRACOLoader;
  readonly ktx2Loader?: KTX2Loader;
  readonly meshoptDecoder?: MeshoptDecoder;
}

export interface ThreeView extends View {
  /** In the scene, in world coordinates. */
  readonly root: Group;
  /** The space on show. While undefined, it is the first observer's. */
  space: string | undefined;
  /** A loaded zone's model less its entities, with the clips that move it as `animations`. */
  sceneryOf(zone: Zone): Group | undefined;
  /**
   * A group that follows an entity and is seen when it is, until it leaves memory. It holds the
   * entity's own node, with its clips as `animations`, and whatever the game adds.
   */
  objectOf(entity: Entity): Group;
}
