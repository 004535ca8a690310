import type { GathererStatus, Gathering } from '../../gathering/api.ts';
import { element, widget } from '../dom.ts';
import { Overlay } from '../overlay.ts';
import { STOCK_PANEL_CSS } from './style.ts';

export interface StockPanelOptions {
  /** A positioned element to keep it in. Default: the whole page. */
  readonly parent?: HTMLElement;
  /** How many gatherers to list with their cargo, the earliest first. Default 8. */
  readonly gatherers?: number;
  /** Your own words, for kinds of resource, classes, states, reasons and `catching-up`. */
  readonly labels?: Readonly<Record<string, string>>;
}

export interface StockPanel {
  /** Set its `hidden` to put the panel away; hidden, it does no work. */
  readonly element: HTMLElement;
  /** Disposing of the world does this too. */
  dispose(): void;
}

const REFRESH_MS = 100;

/** Shows the bases' stock, each gatherer's cargo and doing, and the progress of a long catch-up. */
export function stockPanel(work: Gathering, options: StockPanelOptions = {}): StockPanel {
  const { parent, gatherers: mostRows = 8 } = options;
  const labels = new Map(Object.entries(options.labels ?? {}));
  const say = (word: string) => labels.get(word) ?? word.replaceAll('-', ' ');
  const stock = element('dl');
  const crew = element('table');
  const progress = element('progress');
  const catchingUp = element('label', { hidden: true }, say('catching-up'), progress);
  const host = widget(STOCK_PANEL_CSS, stock, crew, catchingUp);
  host.role = 'region';
  host.ariaLabel = say('stock');

  function totalOf([kind, amount]: [string, number]): HTMLElement {
    return element('div', {}, element('dt', {}, say(kind)), element('dd', {}, `${amount}`));
  }

  function rowOf({ name, type, cargo, capacity, state, reason }: GathererStatus): HTMLElement {
    const loads = Object.entries(cargo).filter(([, amount]) => amount > 0);
    const value = loads.reduce((total, [, amount]) => total + amount, 0);
    const cells = [
      name || say(type),
      element('progress', { value, max: capacity, ariaLabel: say('cargo') }),
      say(reason ?? state),
      loads.map(([kind, amount]) => `${amount} ${say(kind)}`).join(', '),
    ];
    return element('tr', {}, ...cells.map((content) => element('td', {}, content)));
  }

  let shown = '';
  let wasBehind = false;
  function refresh(): void {
    if (host.hidden) return;
    const totals = Object.entries(work.stock());
    const listed = firstOf(work.gatherers(), mostRows);
    // Twice in a row, so that the moment which a download takes does not make it flash.
    catchingUp.hidden = !wasBehind || work.progress === 1;
    wasBehind = work.progress < 1;
    progress.value = work.progress;
    // Left alone while nothing changes, so that a screen reader keeps its place.
    const content = JSON.stringify([totals, listed.map((one) => ({ ...one, x: 0, y: 0 }))]);
    if (content === shown) return;
    shown = content;
    stock.replaceChildren(...totals.map(totalOf));
    crew.replaceChildren(...listed.map(rowOf));
    crew.hidden = listed.length === 0;
  }

  refresh();
  const overlay = new Overlay(host, parent);
  overlay.show();
  const timer = setInterval(refresh, REFRESH_MS);
  const stopListening = work.world.on('disposing', dispose);

  function dispose(): void {
    clearInterval(timer);
    stopListening();
    overlay.remove();
  }
  return { element: host, dispose };
}

function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) {
    if (first.length >= count) break;
    first.push(item);
  }
  return first;
}
