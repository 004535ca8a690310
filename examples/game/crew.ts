// Hiring, selecting and ordering. The plugin does the work, in sight or not.
import { type Container, Graphics } from 'pixi.js';
import type { Entity, Point, World } from 'zonekit';
import { Base, Gatherer, type Gathering, ResourceNode } from 'zonekit/gathering';
import { playSound } from './audio.ts';
import { feetOf, heroOf, nearby, towards } from './body.ts';
import { element, onClick, say, write } from './page.ts';
import { listed } from './quest.ts';

const WAGE = { wood: 10 };
const MOST_WORKERS = 8;
const CAMP_RADIUS = 130;
/** How far from a worker's middle a finger may land. */
const SLACK = 13;

const DOING = {
  seeking: 'going to work',
  harvesting: 'working',
  returning: 'carrying home',
  walking: 'on the way',
  idle: 'waiting',
};

export class Crew {
  readonly #world: World;
  readonly #work: Gathering;
  readonly #marker = new Graphics()
    .poly([-4, -30, 4, -30, 0, -24])
    .fill('#fbdd7c')
    .stroke('#14131f');
  /** An id, since an entity goes when its zone unloads. */
  #selected: string | undefined;

  constructor(world: World, work: Gathering, root: Container) {
    root.addChild(this.#marker);
    this.#world = world;
    this.#work = work;
    onClick('hire-forager', () => this.#hire('Forager'));
    onClick('hire-miner', () => this.#hire('Miner'));
    onClick('select', () => this.#selectNext());
    onClick('come', () => this.#orderTo(heroOf(world)));
    onClick('stop', () => this.#command((id) => work.stop(id)));
    onClick('resume', () => this.#command((id) => work.resume(id)));
    work.on('harvested', ({ node }) => {
      if (world.entity(node)?.state === 'attached') playSound(world, 'chop');
    });
  }

  /** Selects the worker at a point, or sends the selected one there. Returns whether it did either. */
  pointAt(point: Point): boolean {
    const isHit = ({ x, y }: Entity) => towards({ x, y: y - 9 }, point).distance < SLACK;
    const id = this.#world.query(Gatherer).find(isHit)?.id;
    if (!id && !this.#selected) return false;
    if (id) this.#selected = id === this.#selected ? undefined : id;
    else this.#orderTo(point);
    return true;
  }

  update(): void {
    const worker = this.#selected ? this.#world.entity(this.#selected) : undefined;
    const status = worker?.state === 'attached' ? this.#work.gatherer(worker) : undefined;
    element('camp').hidden = !!status || !nearby(this.#world, 'Base', CAMP_RADIUS);
    element('orders').hidden = !status;
    element('select').hidden = element('camp').hidden && !status;
    this.#marker.visible = !!status;
    this.#selected = status?.id;
    if (!status) return;
    const { x, y, type, state, reason, cargo } = status;
    const doing = reason ? `${DOING[state]} (${reason.replaceAll('-', ' ')})` : DOING[state];
    write('worker', `${type}: ${doing}, with ${listed(cargo) || 'nothing'}`);
    this.#marker.position.set(x, y);
  }

  #hire(type: string): void {
    const hero = heroOf(this.#world);
    if ([...this.#work.gatherers()].length >= MOST_WORKERS) say('The tents are full.');
    else if (!hero || !this.#work.spend(WAGE)) say(`That takes ${listed(WAGE)}.`);
    else {
      this.#world.spawn(type, { x: hero.x, y: hero.y - 2 });
      playSound(this.#world, 'chime');
    }
  }

  #selectNext(): void {
    const ids = this.#world.query(Gatherer).map(({ id }) => id);
    ids.sort();
    this.#selected = ids[ids.indexOf(this.#selected ?? '') + 1];
  }

  /** To the tree, stone or storehouse at a point, or else to the point itself. */
  #orderTo(point: Point | undefined): void {
    if (!point) return;
    const place = { x: point.x, y: point.y };
    const distanceTo = (thing: Entity) => towards(feetOf(thing), place).distance;
    const [target] = this.#world
      .entitiesAt({ x: place.x - 6, y: place.y - 6, width: 12, height: 12 })
      .filter((thing) => thing.has(ResourceNode) || thing.has(Base))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    this.#command((id) => this.#work.order(id, target ?? place));
  }

  #command(give: (id: string) => void): void {
    if (this.#selected) give(this.#selected);
    this.#selected = undefined;
    playSound(this.#world, 'chime');
  }
}
