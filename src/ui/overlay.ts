import { focusWithin, fullscreenElement } from './dom.ts';

/** Lays an element over a parent, or over whatever fills the window. */
export class Overlay {
  readonly #element: HTMLElement;
  readonly #parent: HTMLElement | undefined;
  #home: ParentNode | undefined;

  constructor(element: HTMLElement, parent: HTMLElement | undefined) {
    this.#element = element;
    this.#parent = parent === document.body ? undefined : parent;
    element.toggleAttribute('data-whole-page', this.isWholePage);
  }

  get isWholePage(): boolean {
    return !this.#parent;
  }

  show(): void {
    const container = this.#parent ?? fillerOfWindow();
    // A web component draws no child that it has no slot for.
    this.#home = container.shadowRoot ?? container;
    if (this.#element.parentNode !== this.#home) this.#home.append(this.#element);
    if (this.isWholePage) document.addEventListener('fullscreenchange', this.#follow);
  }

  remove(): void {
    document.removeEventListener('fullscreenchange', this.#follow);
    this.#element.remove();
  }

  /** An element that the game has moved or removed stays as the game left it. */
  readonly #follow = (): void => {
    if (this.#element.parentNode !== this.#home) return;
    const focused = focusWithin(this.#element);
    this.show();
    // An element that is moved loses the focus.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}

/** Nothing outside a fullscreen element is drawn, and nothing inside a canvas. */
function fillerOfWindow(): Element {
  const fullscreen = fullscreenElement();
  return fullscreen?.matches(':not(html, canvas)') ? fullscreen : document.body;
}
