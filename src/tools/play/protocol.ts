/** What the viewer is told to open. Paths are on the `play` server. */
export interface PlayConfig {
  readonly name: string;
  readonly format: string;
  readonly path: string;
}

/** Files were saved. `reopen` means that the index has changed, which needs a new world. */
export interface PlayChange {
  readonly paths: readonly string[];
  readonly reopen: boolean;
}

/** All that has changed since a viewer last asked, and the `mark` to ask with next. */
export interface PlayNews extends PlayChange {
  readonly mark: string;
}
