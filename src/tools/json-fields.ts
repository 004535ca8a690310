/** A string, a comment, a brace or a colon. In a broken file the first two may be left open. */
const TOKEN = /"[^"\n]*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[{}:]/g;
/** These go first, since a pattern that stepped over them would overflow the stack on a long string. */
const ESCAPES = /\\["\\]/g;

interface JsonFields {
  readonly outermost: ReadonlySet<string>;
  readonly inner: ReadonlySet<string>;
}

/**
 * Skims for the names of fields, as far as the outermost one named `last`. To parse would take far
 * longer, and fail on a broken file.
 */
export function fieldsIn(text: string, last: string): JsonFields {
  const outermost = new Set<string>();
  const inner = new Set<string>();
  let depth = 0;
  let name = '';
  for (const [token] of text.replace(ESCAPES, '').matchAll(TOKEN)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (token.startsWith('"')) name = token.slice(1, -1);
    else if (token === ':') {
      (depth > 1 ? inner : outermost).add(name);
      if (outermost.has(last)) break;
    }
  }
  return { outermost, inner };
}
