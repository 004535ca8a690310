import { element } from '../dom.ts';

export interface Row {
  readonly name: string;
  readonly value: string;
  readonly detail?: string;
}

const ROWS_SHOWN = 12;

/** A titled part of the inspector that folds away. */
export class Section {
  readonly element: HTMLDetailsElement;
  readonly #note = element('span');
  readonly #list = element('ul');
  #shown = '';

  constructor(title: string, ...children: Node[]) {
    const summary = element('summary', {}, title, this.#note);
    this.element = element('details', { open: true }, summary, ...children, this.#list);
  }

  show(note: string, rows: readonly Row[] = []): void {
    const first = rows.slice(0, ROWS_SHOWN);
    if (rows.length > first.length) {
      first.push({ name: `and ${rows.length - first.length} more`, value: '' });
    }
    this.#note.textContent = note;
    // Rows that are left alone can be selected and copied.
    const content = JSON.stringify(first);
    if (content === this.#shown) return;
    this.#shown = content;
    this.#list.replaceChildren(...first.map(rowElement));
  }
}

function rowElement({ name, value, detail }: Row): HTMLElement {
  const row = element('li', {}, element('span', { title: name }, name), element('span', {}, value));
  if (detail) row.append(element('small', { title: detail }, detail));
  return row;
}
