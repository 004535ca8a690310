/** Strings become text nodes, so names from map files are never read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML'>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Not a div, since a page's rules for those would outweigh `:host`. */
export const HOST_TAG = 'zonekit-widget';

/** Nothing is inherited from the page. The outline shows only under forced colours. */
const HOST_CSS = `
:host {
  all: initial; visibility: inherit; box-sizing: border-box; overflow-wrap: anywhere;
  position: absolute; outline: 1px solid transparent;
}
:host([data-whole-page]) { position: fixed; }
:host([hidden]), [hidden] { display: none !important; }`;

/** An element whose styles and the page's leave each other alone, under any Content Security Policy. */
export function widget(css: string, ...children: Node[]): HTMLElement {
  // Pages with web components often hide whatever is `:not(:defined)`.
  if (!customElements.get(HOST_TAG)) customElements.define(HOST_TAG, class extends HTMLElement {});
  const host = document.createElement(HOST_TAG);
  const shadow = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(HOST_CSS + css);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(...children);
  return host;
}

/** The element that has the focus, if that is in `container`, through any shadow roots. */
export function focusWithin(container: Node): Element | undefined {
  const { activeElement } = container.getRootNode() as Document;
  // The selector also sees through slots, but only while the window has the focus.
  const isInside =
    container.contains(activeElement) ||
    (container instanceof Element && container.matches(':focus-within'));
  let focused = isInside ? document.activeElement : null;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused ?? undefined;
}

/** The element in fullscreen, through any shadow roots. */
export function fullscreenElement(): Element | null {
  let found = document.fullscreenElement;
  while (found?.shadowRoot?.fullscreenElement) found = found.shadowRoot.fullscreenElement;
  return found;
}

/** Sizes a canvas for the screen's pixel density, clears it, and gives a context in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext('2d');
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
