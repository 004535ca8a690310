/**
 * The name that edits and saves know one of several namesakes by: the second `Walls` is `Walls (2)`.
 * `names` are those that the author gave to all of its kind, and `ordinal` counts from 1.
 */
export function distinctName(name: string, ordinal: number, names: readonly string[]): string {
  if (ordinal <= 1) return name;
  // One whose number the author has taken goes past the others, which so keep theirs.
  const numbered = names.filter((other) => other === name).length - 1;
  let number = ordinal;
  while (names.includes(`${name} (${number})`)) number += numbered;
  return `${name} (${number})`;
}
