import {
  type Camera,
  DirectionalLight,
  type Light,
  LOD,
  type Object3D,
  PointLight,
  SpotLight,
  Vector3,
} from 'three';
import { checkAmounts } from '../../base/errors.ts';
import type { Scope } from '../../core.ts';
import { brightnessOf, lampOf } from './lamp.ts';
import type { LightCounts } from './three-view.ts';

/**
 * Shaders are compiled for a number of lights, so a zone that brought its own would recompile them
 * all. The scene has a fixed set instead, which stand for the models' lights nearest the camera.
 */
export class LightPool {
  /** An LOD, since that is the one object that three tells of the camera before it takes lights. */
  readonly group = new LOD();
  readonly #kinds: { readonly slots: Light[]; readonly lights: Set<Light> }[];
  readonly #eye = new Vector3();

  constructor({ point = 4, spot = 1, directional = 1 }: LightCounts = {}) {
    checkAmounts({ point, spot, directional });
    const kind = (length: number, type: new () => Light) => ({
      slots: Array.from({ length }, () => Object.assign(new type(), { intensity: 0 })),
      lights: new Set<Light>(),
    });
    this.#kinds = [
      kind(point, PointLight),
      kind(spot, SpotLight),
      kind(directional, DirectionalLight),
    ];
    this.group.name = 'zonekit lights';
    for (const { slots } of this.#kinds) for (const slot of slots) this.group.add(slot);
  }

  /** The light stays in its model, to be moved, dimmed or hidden, but three no longer sees it. */
  add(light: Light, scope: Scope): void {
    const kind = this.#kinds.find(({ slots }) => slots[0]?.type === light.type);
    light.layers.disableAll();
    // Lamps that share their data are clones, whose targets three leaves behind at the origin.
    if (isAimed(light)) light.add(light.target);
    kind?.lights.add(light);
    scope.defer(() => kind?.lights.delete(light));
  }

  /** For when the world matrices under `root`, and the camera's, are up to date. */
  shine(root: Object3D, camera: Camera): void {
    for (const { slots, lights } of this.#kinds) {
      for (const slot of slots) slot.intensity = 0;
      if (lights.size === 0) continue;
      this.#eye.setFromMatrixPosition(camera.matrixWorld);
      const ranked = [...lights]
        .filter((light) => light.intensity > 0 && isShownUnder(root, light))
        .map((light) => lampOf(light, this.#eye))
        .sort((a, b) => a.distanceSquared - b.distanceSquared);
      for (const [index, lamp] of ranked.entries()) {
        const slot = slots[index];
        if (!slot) break;
        imitate(slot, lamp.light);
        // Every zone may have the same sun, which must not dim between two.
        if (lamp.light instanceof DirectionalLight) continue;
        slot.intensity *= brightnessOf(lamp, ranked, slots.length);
      }
    }
  }
}

function isShownUnder(root: Object3D, object: Object3D | null): boolean {
  return object === root || (object?.visible === true && isShownUnder(root, object.parent));
}

function imitate(slot: Light, light: Light): void {
  slot.color.copy(light.color);
  slot.intensity = light.intensity;
  slot.matrixWorld.copy(light.matrixWorld);
  if (light instanceof PointLight || light instanceof SpotLight) {
    Object.assign(slot, { distance: light.distance, decay: light.decay });
  }
  if (light instanceof SpotLight)
    Object.assign(slot, { angle: light.angle, penumbra: light.penumbra });
  if (isAimed(slot) && isAimed(light)) slot.target.matrixWorld.copy(light.target.matrixWorld);
}

function isAimed(light: Light): light is SpotLight | DirectionalLight {
  return light instanceof SpotLight || light instanceof DirectionalLight;
}
