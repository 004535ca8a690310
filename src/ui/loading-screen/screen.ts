import { element, focusWithin, fullscreenElement, widget } from '../dom.ts';
import { describeFailure, RetryButton } from '../failure.ts';
import { Overlay } from '../overlay.ts';
import { InertBehind } from './inert-behind.ts';
import { LOADING_SCREEN_CSS } from './style.ts';

export interface ScreenOptions {
  /** A positioned element to cover. Default: the whole page. */
  readonly parent?: HTMLElement;
  /** Default `Loading`. */
  readonly label?: string;
  /** Default `Retry`. */
  readonly retryLabel?: string;
  /** URLs of images to show in place of the bar: the first at 0%, and the last at 100%. */
  readonly steps?: readonly string[];
}

/** The loading screen's elements. */
export class Screen {
  readonly #host: HTMLElement;
  readonly #overlay: Overlay;
  readonly #behind: InertBehind;
  readonly #bar = element('div', { className: 'bar' });
  readonly #percent = element('span');
  readonly #steps: readonly HTMLImageElement[];
  readonly #meter: HTMLElement;
  readonly #failure = element('div', { role: 'alert', hidden: true });
  readonly #retry: RetryButton;

  constructor({ parent, label = 'Loading', retryLabel, steps = [] }: ScreenOptions) {
    const track = element('div', { className: 'track', hidden: steps.length > 0 }, this.#bar);
    const range = { ariaValueMin: '0', ariaValueMax: '100' };
    this.#steps = steps.map((src) => element('img', { src, alt: '' }));
    this.#meter = element('div', { role: 'progressbar', ariaLabel: label, tabIndex: -1, ...range });
    this.#meter.append(...this.#steps, track, this.#percent);
    this.#retry = new RetryButton(retryLabel);
    this.#host = widget(LOADING_SCREEN_CSS, element('div', {}, label), this.#meter, this.#failure);
    this.#overlay = new Overlay(this.#host, parent);
    this.#behind = new InertBehind(this.#host, this.#meter);
    this.setProgress(0);
  }

  get isShown(): boolean {
    return this.#host.isConnected;
  }

  show(): void {
    this.#overlay.show();
    this.#behind.update();
  }

  remove(): void {
    this.#retry.giveFocusBack();
    this.#overlay.remove();
    this.#behind.update();
  }

  /** Rounded down, so that 100% is never early. */
  setProgress(progress: number): void {
    const percent = Math.floor(progress * 100);
    const step = Math.floor(progress * (this.#steps.length - 1));
    this.#bar.style.transform = `scaleX(${progress})`;
    this.#percent.textContent = `${percent}%`;
    this.#meter.ariaValueNow = `${percent}`;
    for (const [index, image] of this.#steps.entries()) image.hidden = index !== step;
  }

  /** Shows a failure, and resolves when the player asks to try again. */
  async offerRetry(error: unknown): Promise<void> {
    const button = this.#retry.element;
    this.#failure.replaceChildren(...describeFailure(error), button);
    this.#failure.hidden = false;
    this.show();
    // It would hide Retry, and the game would seem to hang.
    if (fullscreenElement() instanceof HTMLCanvasElement) await document.exitFullscreen();
    // The canvas would get every click, with no cursor to aim.
    if (document.pointerLockElement) document.exitPointerLock();
    if (!this.#isFocusElsewhere()) button.focus({ preventScroll: true });
    await new Promise((resolve) => button.addEventListener('click', resolve, { once: true }));
    this.#retry.giveFocusBack();
    this.#failure.hidden = true;
  }

  /** Somebody may be typing in the page around the game. */
  #isFocusElsewhere(): boolean {
    const { parentNode } = this.#host;
    const covered = parentNode instanceof ShadowRoot ? parentNode.host : parentNode;
    return document.activeElement !== document.body && !(covered && focusWithin(covered));
  }
}
