// JSON in runs, so that the main thread can stop between two.

/** In characters. An item that is longer is a run by itself. */
const RUN_LENGTH = 8000;

/** As `Model.json` has it. A list that is too long for the first run follows in runs of its own. */
export function objectInRuns(object: object): string[] {
  const first = new Map<string, unknown>();
  const later: string[] = [];
  for (const [name, value] of Object.entries(object)) {
    const runs = Array.isArray(value) ? listInRuns(value) : [];
    first.set(name, runs.length > 1 ? [] : value);
    if (runs.length > 1) later.push(...runs.map((run) => `{${JSON.stringify(name)}:${run}}`));
  }
  return [JSON.stringify(Object.fromEntries(first)), ...later];
}

export function listInRuns(list: readonly unknown[]): string[] {
  const runs: string[][] = [];
  let length = Infinity;
  for (const item of list) {
    const text = JSON.stringify(item);
    length += text.length;
    if (length > RUN_LENGTH) {
      runs.push([]);
      length = text.length;
    }
    runs.at(-1)?.push(text);
  }
  return runs.map((texts) => `[${texts.join()}]`);
}
