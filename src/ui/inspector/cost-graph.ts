import { element, freshContext } from '../dom.ts';
import { STATE_COLORS } from './style.ts';

const FRAMES = 120;
const FULL_HEIGHT_MS = 8;

/** What zonekit cost the main thread in each of the last frames. */
export class CostGraph {
  readonly canvas = element('canvas', { className: 'cost' });
  readonly #costs: number[] = [];

  get summary(): string {
    const total = this.#costs.reduce((sum, ms) => sum + ms, 0);
    const mean = total / Math.max(1, this.#costs.length);
    return `${mean.toFixed(2)} ms, worst ${Math.max(0, ...this.#costs).toFixed(1)}`;
  }

  add(ms: number): void {
    if (this.#costs.push(ms) > FRAMES) this.#costs.shift();
  }

  draw(): void {
    const context = freshContext(this.canvas);
    if (!context) return;
    const { clientWidth, clientHeight } = this.canvas;
    const barWidth = clientWidth / FRAMES;
    this.#costs.forEach((ms, index) => {
      const height = Math.max(1, (ms / FULL_HEIGHT_MS) * clientHeight);
      context.fillStyle = ms > FULL_HEIGHT_MS / 2 ? STATE_COLORS.loading : STATE_COLORS.attached;
      context.fillRect(index * barWidth, clientHeight - height, barWidth, height);
    });
  }
}
