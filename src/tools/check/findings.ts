import { displayUrl } from '../../base/errors.ts';
import { relativePath, withoutFragment } from '../../base/files.ts';
import type { FileReference, Notes, Problem } from '../../content/decoder.ts';
import { problemOf } from '../../sources/problem-of.ts';

/** What is wrong in a zone, and where in it. */
export type Finding = Pick<Problem, 'place' | 'reason'>;

export interface ReportedProblem {
  readonly severity: Problem['severity'];
  readonly code: string;
  /** A path, or a URL for a world that is not on disk. */
  readonly file: string;
  /** The file as seen from the world's folder, the place, the cause and what to do. */
  readonly message: string;
}

/** All that is noted about a world, each thing once. */
export class Findings implements Notes {
  readonly #worldUrl: string;
  readonly #problems = new Map<string, Problem>();
  /** By the file that is referred to, and then by its holder. */
  readonly #references = new Map<string, Map<string, FileReference>>();

  constructor(worldUrl: string) {
    this.#worldUrl = worldUrl;
  }

  get references(): FileReference[] {
    return [...this.#references.values()].flatMap((byHolder) => [...byHolder.values()]);
  }

  reference(reference: FileReference): void {
    const url = withoutFragment(reference.url);
    const byHolder = this.#references.get(url) ?? new Map<string, FileReference>();
    this.#references.set(url, byHolder);
    // A mention that states a size has more to check than one that does not.
    const known = byHolder.get(reference.holder);
    if (known && (known.declaredSize || !reference.declaredSize)) return;
    byHolder.set(reference.holder, { ...reference, url });
  }

  /** A file that is missing is one problem, however many refer to it. The first report counts. */
  problem(problem: Problem): void {
    const { code, file, place, reason } = problem;
    const key = JSON.stringify(code === 'missing-file' ? [file] : [file, code, place, reason]);
    if (!this.#problems.has(key)) this.#problems.set(key, problem);
  }

  failure(thrown: unknown, url: string, severity: Problem['severity'] = 'error'): void {
    this.problem({ ...problemOf(thrown, url), severity });
  }

  /** Errors first. */
  report(): ReportedProblem[] {
    const problems = [...this.#problems.values()].map((problem) => this.#reported(problem));
    return problems.sort((a, b) => a.severity.localeCompare(b.severity));
  }

  nameOf(url: string): string {
    return url.startsWith('data:') ? 'the embedded image' : relativePath(this.#worldUrl, url);
  }

  #reported(problem: Problem): ReportedProblem {
    const { severity, code, file, place, reason } = problem;
    const [first, ...others] = this.#references.get(file)?.values() ?? [];
    if (first && file.startsWith('data:')) {
      const inHolder = { file: first.holder, place: first.place };
      return this.#reported({ ...problem, ...inHolder, reason: `its embedded image ${reason}` });
    }
    let message = `${this.#where(file, place)}: ${reason}`;
    if (first && code === 'missing-file') {
      const more = others.length > 0 ? `, and in ${others.length} more` : '';
      message += ` (named in ${this.#where(first.holder, first.place)}${more})`;
    }
    return { severity, code, file: displayUrl(file), message };
  }

  #where(file: string, place: string | undefined): string {
    return place ? `${this.nameOf(file)}, ${place}` : this.nameOf(file);
  }
}
