/** What the viewer is told to open. Paths are on the `play` server. */
export interface PlayConfig {
  readonly name: string;
  readonly format: string;
  readonly path: string;
}

/** Files were saved. `reopen` means that zones came, went or moved, which needs a new world. */
export interface PlayChange {
  readonly paths: readonly string[];
  readonly reopen: boolean;
}
