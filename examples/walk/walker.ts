// Plain Rapier: a capsule with a character controller. zonekit holds it where the ground is not there.
import RAPIER from '@dimforge/rapier3d-compat';
import { type Camera, MathUtils, Vector3 } from 'three';
import type { Point } from 'zonekit';

const METRES_A_MS = 0.004;
const FALL_METRES_A_MS = 0.005;
const RADIANS_A_MS = 0.002;
const RADIANS_A_PIXEL = 0.0025;
const RADIUS = 0.3;
const HALF_HEIGHT = 0.9;
const UP = new Vector3(0, 1, 0);

export class Walker {
  readonly body: RAPIER.RigidBody;
  readonly #controller: RAPIER.KinematicCharacterController;
  readonly #camera: Camera;
  readonly #held = new Set<string>();

  constructor(physics: RAPIER.World, camera: Camera, canvas: HTMLElement, { x, y, z = 0 }: Point) {
    const standing = RAPIER.RigidBodyDesc.kinematicPositionBased();
    this.body = physics.createRigidBody(standing.setTranslation(x, y + HALF_HEIGHT, z));
    physics.createCollider(RAPIER.ColliderDesc.capsule(HALF_HEIGHT - RADIUS, RADIUS), this.body);
    this.#controller = physics.createCharacterController(0.02);
    this.#controller.enableAutostep(0.2, 0.1, false);
    this.#controller.enableSnapToGround(0.4);
    this.#camera = camera;

    addEventListener('keydown', ({ code }) => this.#held.add(code));
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    canvas.addEventListener('click', () => canvas.requestPointerLock());
    canvas.addEventListener('pointermove', ({ movementX, movementY }) => {
      if (document.pointerLockElement !== canvas) return;
      const { rotation } = camera;
      rotation.y -= movementX * RADIANS_A_PIXEL;
      rotation.x = MathUtils.clamp(rotation.x - movementY * RADIANS_A_PIXEL, -1.4, 1.4);
    });
  }

  get feet(): RAPIER.Vector {
    const { x, y, z } = this.body.translation();
    return { x, y: y - HALF_HEIGHT, z };
  }

  move(ms: number): void {
    const isHeld = (...codes: string[]) => Number(codes.some((code) => this.#held.has(code)));
    const { rotation } = this.#camera;
    rotation.y += (isHeld('ArrowLeft') - isHeld('ArrowRight')) * RADIANS_A_MS * ms;
    const back = isHeld('KeyS', 'ArrowDown') - isHeld('KeyW', 'ArrowUp');
    const wish = new Vector3(isHeld('KeyD') - isHeld('KeyA'), 0, back);
    wish.setLength(METRES_A_MS * ms).applyAxisAngle(UP, rotation.y);
    // On the ground it only presses down, or a fall would slow it on the stairs.
    wish.y = -FALL_METRES_A_MS * ms * (this.#controller.computedGrounded() ? 0.02 : 1);
    this.#controller.computeColliderMovement(this.body.collider(0), wish);
    const next = new Vector3().copy(this.body.translation());
    this.body.setNextKinematicTranslation(next.add(this.#controller.computedMovement()));
  }
}
