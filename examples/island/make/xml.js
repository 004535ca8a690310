/** An element, as lines. Nothing is escaped, since every value is one of this script's own. */
export function element(name, attributes, children = []) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const opening = `<${name}${pairs.join('')}`;
  if (children.length === 0) return [`${opening}/>`];
  return [`${opening}>`, ...children.flat().map((line) => ` ${line}`), `</${name}>`];
}

export function xmlFile(root) {
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}
