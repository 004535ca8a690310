import { Circle, type Fixture, type Body as PlanckBody, Box as Rectangle, Settings } from 'planck';
import { centreOf } from '../../base/geometry.ts';
import { copyData, sameData } from '../../base/plain-data.ts';
import type { Box, Entity } from '../../core.ts';
import { type BodySettings, checkSettings } from './body-settings.ts';
import { colliders, FOREIGN } from './collider.ts';
import type { Space } from './space.ts';

/** Gives a planck body an entity's settings. Only a new shape replaces the fixture, and its contacts. */
export class BodyFixture {
  readonly #body: PlanckBody;
  readonly #entity: Entity;
  readonly #space: Space;
  #fixture: Fixture | undefined;
  #settings: BodySettings | undefined;

  constructor(body: PlanckBody, entity: Entity, space: Space) {
    this.#body = body;
    this.#entity = entity;
    this.#space = space;
  }

  /** False while the settings are not sound. */
  get exists(): boolean {
    return this.#fixture !== undefined;
  }

  /** Throws, once, for settings that are not sound. */
  follow(settings: BodySettings): void {
    const before = this.#settings;
    if (sameData(settings, before)) return;
    this.#settings = copyData(settings) as BodySettings;
    try {
      checkSettings(this.#entity, settings);
    } catch (error) {
      this.#drop();
      this.#body.setActive(false);
      this.#space.pauses.forget(this.#body);
      throw error;
    }
    if (settings.round !== before?.round || !sameData(settings.box, before.box)) this.#drop();
    this.#fixture ??= this.#body.createFixture(this.#shapeOf(settings.box, settings.round));
    this.#configure(this.#fixture, settings);
  }

  #drop(): void {
    if (!this.#fixture) return;
    this.#body.destroyFixture(this.#fixture);
    this.#space.burials.reshaped.add(this.#body);
    this.#fixture = undefined;
  }

  #configure(fixture: Fixture, settings: BodySettings): void {
    const body = this.#body;
    const { layers, meets } = settings;
    colliders.set(body, { ...FOREIGN, entity: this.#entity, layers, meets });
    body.setType(settings.kinematic ? 'kinematic' : 'dynamic');
    body.setLinearDamping(settings.damping);
    body.setGravityScale(settings.gravityScale);
    body.setAwake(true);
    this.#weigh(fixture, settings.mass);
    // planck takes the root of two frictions' product, and a solid's is 1.
    fixture.setFriction(settings.friction ** 2);
    fixture.setRestitution(settings.bounce);
    for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
      edge.contact.resetFriction();
      edge.contact.resetRestitution();
      edge.other?.setAwake(true);
    }
  }

  /** By density, from which planck works out the mass and inertia anew if the game lets the body turn. */
  #weigh(fixture: Fixture, mass: number): void {
    const body = this.#body;
    const atDensityOne = { mass: 0, center: { x: 0, y: 0 }, I: 0 };
    fixture.getShape().computeMass(atDensityOne, 1);
    fixture.setDensity(mass / atDensityOne.mass);
    // With its centre off the anchor, rounding would move a body at rest, which is a change to save.
    if (body.isFixedRotation()) body.setMassData({ mass, center: { x: 0, y: 0 }, I: 0 });
    else body.resetMassData();
  }

  /** Less the skin that planck puts around polygons, so that it stands flush and fits a gap of its size. */
  #shapeOf(box: Box, isRound: boolean) {
    const skin = Settings.polygonRadius;
    const half = this.#space.toMetres({ x: box.width / 2, y: box.height / 2 });
    const centre = this.#space.toMetres(centreOf(box));
    const less = (length: number, margin: number) => Math.max(length - margin, skin);
    if (isRound) return new Circle(centre, less(Math.min(half.x, half.y), skin));
    return new Rectangle(less(half.x, 2 * skin), less(half.y, 2 * skin), centre);
  }
}
