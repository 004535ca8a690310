import { randomUUID } from 'node:crypto';
import type { PlayChange, PlayNews } from './protocol.ts';

/** Viewers ask for changes, since each tab that waited to be told would hold one of a browser's six connections. */
export class ChangeLog {
  readonly #changes: PlayChange[] = [];
  /** One from before each change, and one for now. */
  readonly #marks: string[] = [randomUUID()];

  readonly add = (change: PlayChange): void => {
    this.#changes.push(change);
    this.#marks.push(randomUUID());
  };

  /** An unknown mark is an earlier server's, which watched other files and may have had another world. */
  since(mark: string): PlayNews {
    const position = this.#marks.lastIndexOf(mark);
    const missed = position === -1 ? [{ paths: [], reopen: true }] : this.#changes.slice(position);
    return {
      paths: missed.flatMap(({ paths }) => paths),
      reopen: missed.some(({ reopen }) => reopen),
      mark: this.#marks.at(-1) as string,
    };
  }
}
