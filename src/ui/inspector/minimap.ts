import { firstSpaceOf } from '../../base/first-space.ts';
import { boxAt, centreOf, cornersOf, inflate, overlaps, union } from '../../base/geometry.ts';
import { zonesIn } from '../../base/zones-in.ts';
import type { Area, Box, World, Zone } from '../../core.ts';
import { element, freshContext } from '../dom.ts';
import { colorOf } from './style.ts';
import { zoneList } from './zone-list.ts';

/** With more zones than this each is a speck, so the map starts with those near the observer. */
const LEGIBLE_ZONES = 2500;
const NEARBY_SCREENS = 8;
const STATES = ['unloaded', 'loaded', 'attached'];

/** The zones of the first observer's space from above, with their triggers and the observers. */
export class Minimap {
  readonly canvas = element('canvas', { className: 'map' });
  readonly nearbyOnly: HTMLInputElement;
  /** The zones on the map, for picking one by keys. */
  readonly list: HTMLSelectElement;
  readonly #world: World;
  #toMap = new DOMMatrix();

  constructor(world: World, onPick: ((zone: Zone) => void) | undefined) {
    this.#world = world;
    const checked = world.zones.size > LEGIBLE_ZONES;
    this.nearbyOnly = element('input', { type: 'checkbox', checked });
    this.canvas.addEventListener('pointermove', (event) => {
      this.canvas.title = this.#zoneUnder(event)?.id ?? '';
    });
    this.canvas.addEventListener('click', (event) => {
      const zone = this.#zoneUnder(event);
      if (zone) onPick?.(zone);
    });
    this.list = zoneList(world, () => this.#zonesToShow(), onPick);
  }

  draw(): void {
    const context = freshContext(this.canvas);
    const space = firstSpaceOf(this.#world);
    const observers = [...this.#world.observers].filter((observer) => observer.space === space);
    const zones = this.#zonesToShow().sort(byState);
    if (!context || zones.length === 0) return;
    this.#fit(fromAbove(union(zones.map((zone) => zone.bounds))));

    context.strokeStyle = '#14171d';
    for (const zone of zones) {
      context.fillStyle = colorOf(zone);
      const path = this.#pathOf(zone.bounds);
      context.fill(path);
      context.stroke(path);
    }
    context.strokeStyle = '#f08ae0';
    for (const { triggers, bounds } of zones) {
      for (const trigger of triggers) if (trigger !== bounds) context.stroke(this.#pathOf(trigger));
    }
    context.strokeStyle = '#ffffff';
    for (const observer of observers) context.stroke(this.#pathOf(observer));
  }

  #zonesToShow(): Zone[] {
    const space = firstSpaceOf(this.#world);
    const [observer] = this.#world.observers;
    if (!observer || !this.nearbyOnly.checked) return zonesIn(this.#world, space);
    const [under] = this.#world.zonesAt(observer);
    const screen = Math.max(observer.width, under?.bounds.width ?? 0);
    return this.#world.zonesAt({ ...inflate(observer, screen * NEARBY_SCREENS), space });
  }

  #fit(box: Box): void {
    const { clientWidth, clientHeight } = this.canvas;
    const scale = 0.98 * Math.min(clientWidth / box.width, clientHeight / box.height);
    const { x, y } = centreOf(box);
    this.#toMap = new DOMMatrix()
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-x, -y);
  }

  #pathOf(area: Area): Path2D {
    const path = new Path2D();
    for (const corner of area.points ?? cornersOf(fromAbove(area))) {
      const { x, y } = this.#toMap.transformPoint(corner);
      path.lineTo(x, y);
    }
    path.closePath();
    return path;
  }

  #zoneUnder({ offsetX, offsetY }: MouseEvent): Zone | undefined {
    const { x, y } = this.#toMap.inverse().transformPoint({ x: offsetX, y: offsetY });
    const isUnder = ({ bounds }: Zone) => overlaps(fromAbove(bounds), boxAt({ x, y }));
    return this.#zonesToShow().sort(byState).findLast(isUnder);
  }
}

/** A 3D box's ground plan. */
function fromAbove(box: Box): Box {
  const { x, z, width, depth = 0 } = box;
  return z === undefined ? box : { x, y: z, width, height: depth };
}

/** Of zones that lie one above another, the one that is most in use is drawn last. */
function byState(a: Zone, b: Zone): number {
  return STATES.indexOf(a.state) - STATES.indexOf(b.state);
}
