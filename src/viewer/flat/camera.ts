import { centreOf } from '../../base/geometry.ts';
import type { Box, Point, Zone } from '../../core.ts';
import type { Viewpoint } from '../explore.ts';

const LEAST_ZOOM = 1 / 16;
const MOST_ZOOM = 16;

export class Camera implements Viewpoint {
  /** The point of the world at the middle of the window. */
  x = 0;
  y = 0;
  zoom = 1;
  space = '';

  get sight(): Box {
    const width = innerWidth / this.zoom;
    const height = innerHeight / this.zoom;
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  jumpTo({ bounds, space }: Zone): void {
    Object.assign(this, centreOf(bounds), { space });
  }

  readAddress(saved: URLSearchParams): boolean {
    const read = (name: string) => Number(saved.get(name) ?? Number.NaN);
    const [x, y, zoom] = [read('x'), read('y'), read('zoom')];
    if (!zoom || !Number.isFinite(x + y)) return false;
    Object.assign(this, { x, y, zoom: clampZoom(zoom), space: saved.get('space') ?? '' });
    return true;
  }

  get address(): string {
    const { x, y, zoom, space } = this;
    const place = { x: x.toFixed(), y: y.toFixed(), zoom: zoom.toPrecision(3), space };
    return `${new URLSearchParams(place)}`;
  }

  /** By a distance on screen. */
  pan(dx: number, dy: number): void {
    this.x += dx / this.zoom;
    this.y += dy / this.zoom;
  }

  /** Keeps still the point that is `fromMiddle` away from the middle of the window. */
  zoomBy(factor: number, fromMiddle: Point = { x: 0, y: 0 }): void {
    this.pan(fromMiddle.x, fromMiddle.y);
    this.zoom = clampZoom(this.zoom * factor);
    this.pan(-fromMiddle.x, -fromMiddle.y);
  }
}

function clampZoom(zoom: number): number {
  return Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom));
}
