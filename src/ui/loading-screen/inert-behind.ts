import { focusWithin, HOST_TAG } from '../dom.ts';

const MARK = 'data-covers';
/** Other screens, what the browser draws above every screen, and the game, which still gets keys. */
const SPARED = `[${MARK}], dialog:not([open]), dialog:modal, [popover], canvas`;
/** The game may put its canvas in one and focus it, before the screen hears of that. */
const VACANT = 'div:empty:not([role], [contenteditable])';

/** Keeps the keyboard and screen readers from what a screen covers: the rest of its parent. */
export class InertBehind {
  readonly #screen: HTMLElement;
  readonly #focusHolder: HTMLElement;
  /** What was inert already is the game's, or another screen's, to release. */
  readonly #held = new Set<Element>();
  // A game builds its page as it loads, and the screen moves with fullscreen.
  readonly #changes = new MutationObserver(() => this.update());
  #focusedBefore: Element | undefined;

  constructor(screen: HTMLElement, focusHolder: HTMLElement) {
    this.#screen = screen;
    this.#focusHolder = focusHolder;
    screen.toggleAttribute(MARK, true);
  }

  /** Call it once the screen has been added or removed. */
  update(): void {
    const parent = this.#screen.parentNode;
    const covered = new Set(parent ? coveredIn(parent) : []);
    this.#changes.disconnect();
    for (const element of this.#held) if (!covered.has(element)) this.#release(element);
    for (const element of covered) if (!element.hasAttribute('inert')) this.#hold(element);
    if (parent)
      this.#changes.observe(parent, { subtree: true, childList: true, attributeFilter: ['inert'] });
    else this.#giveFocusBack();
  }

  #hold(element: Element): void {
    const focused = focusWithin(element);
    if (focused) {
      this.#focusedBefore = focused;
      this.#focusHolder.focus({ preventScroll: true });
    }
    element.toggleAttribute('inert', true);
    this.#held.add(element);
  }

  #release(element: Element): void {
    element.removeAttribute('inert');
    this.#held.delete(element);
  }

  /** Unless the player has since gone to another part of the page. */
  #giveFocusBack(): void {
    if (document.activeElement === document.body && this.#focusedBefore instanceof HTMLElement)
      this.#focusedBefore.focus({ preventScroll: true });
    this.#focusedBefore = undefined;
  }
}

/** What holds a canvas or a popover is opened up, since nothing within an inert element can be spared. */
function coveredIn(parent: ParentNode): Element[] {
  return drawnChildrenOf(parent).flatMap((child) => {
    if (child.matches(SPARED) || child.matches(VACANT)) return [];
    const isOpenedUp = !child.matches('a, button') && holdsSpared(child);
    return isOpenedUp ? coveredIn(child) : [child];
  });
}

function holdsSpared(element: Element): boolean {
  // The inspector's canvases are not the game's.
  if (element.matches(HOST_TAG)) return false;
  return drawnChildrenOf(element).some(
    (child) => child.matches('canvas, [popover]') || holdsSpared(child),
  );
}

/** Inertness passes into shadow roots and through slots. */
function drawnChildrenOf(parent: ParentNode): Element[] {
  if (parent instanceof HTMLSlotElement) return parent.assignedElements({ flatten: true });
  const shadow = parent instanceof Element ? parent.shadowRoot : null;
  return [...(shadow ?? parent).children];
}
