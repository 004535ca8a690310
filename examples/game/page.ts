// The few things that the game does to its HTML.

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener('click', action);
}

/** Safe to call in every frame. */
export function write(id: string, text: string | number): void {
  if (element(id).textContent !== `${text}`) element(id).textContent = `${text}`;
}

/** Shows a message for a few seconds. */
export function say(text: string): void {
  write('message', text);
  element('message').animate({ opacity: [1, 1, 0], offset: [0, 0.9] }, 2000 + 45 * text.length);
}
