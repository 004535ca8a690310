/** Escapes control characters, with which a name in a file could command the terminal. */
export function printable(text: string): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Control}\p{Bidi_Control}]/gu, escaped);
}
