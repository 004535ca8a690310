import type { Point } from '../../core.ts';

const LEAST_ZOOM = 1 / 16;
const MOST_ZOOM = 16;

/** Where the viewer looks. It lives in the address too, so a reload or a link returns there. */
export class Camera {
  /** The point of the world at the middle of the window. */
  x = 0;
  y = 0;
  zoom = 1;
  space = '';

  /** Takes the place that the address names. Returns whether it names one. */
  readAddress(): boolean {
    const saved = new URLSearchParams(location.hash.slice(1));
    const [x, y, zoom] = ['x', 'y', 'zoom'].map((name) => Number(saved.get(name) ?? Number.NaN));
    if (x === undefined || y === undefined || !zoom || !Number.isFinite(x + y)) return false;
    Object.assign(this, { x, y, zoom: clampZoom(zoom), space: saved.get('space') ?? '' });
    return true;
  }

  writeAddress(): void {
    const { x, y, zoom, space } = this;
    const place = { x: x.toFixed(), y: y.toFixed(), zoom: zoom.toPrecision(3), space };
    const hash = `#${new URLSearchParams(place)}`;
    if (hash !== location.hash) history.replaceState(null, '', hash);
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
