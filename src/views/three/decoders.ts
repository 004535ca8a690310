import type { WebGLRenderer } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { MeshoptDecoder } from '../../content/accessor.ts';
import type { Scope } from '../../core.ts';
import type { ThreeViewOptions } from './three-view.ts';

/** The game's decoders, or else three's own, which only a compressed model makes it download. */
export class Decoders {
  readonly #renderer: WebGLRenderer;
  readonly #scope: Scope;
  #draco: DRACOLoader | undefined;
  #ktx2: KTX2Loader | undefined;
  #meshopt: MeshoptDecoder | undefined;

  constructor(renderer: WebGLRenderer, options: ThreeViewOptions, scope: Scope) {
    this.#renderer = renderer;
    this.#scope = scope;
    this.#draco = options.dracoLoader;
    this.#ktx2 = options.ktx2Loader;
    this.#meshopt = options.meshoptDecoder;
  }

  async draco(): Promise<DRACOLoader> {
    if (this.#draco) return this.#draco;
    const { DRACOLoader } = await import('three/addons/loaders/DRACOLoader.js');
    this.#draco ??= this.#own(new DRACOLoader());
    return this.#draco;
  }

  async ktx2(): Promise<KTX2Loader> {
    if (this.#ktx2) return this.#ktx2;
    const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
    this.#ktx2 ??= this.#own(new KTX2Loader().detectSupport(this.#renderer));
    return this.#ktx2;
  }

  async meshopt(): Promise<MeshoptDecoder> {
    this.#meshopt ??= (await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder;
    return this.#meshopt;
  }

  #own<Decoder extends { dispose(): unknown }>(decoder: Decoder): Decoder {
    this.#scope.signal.throwIfAborted();
    this.#scope.defer(() => decoder.dispose());
    return decoder;
  }
}
