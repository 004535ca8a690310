/** Distances order jobs within one kind, and count as no more than this. */
export const FARTHEST = 1e11;

/** What observers wait to see comes first, and freeing memory comes before taking more. */
export const Priority = {
  restore: -1,
  attach: 0,
  unload: 2 * FARTHEST,
  preload: 4 * FARTHEST,
} as const;
