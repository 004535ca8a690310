/**
 * Prints what a suite returns, as Markdown. Each of its `measures` has a `name` and `figures` by
 * contestant, where less is better. It may have a `target`: the most that the first figure may be
 * of the least other one, as `[numerator, denominator]`.
 */
export function printReport({ notes, measures, baseline = 'the best peer' }) {
  const contestants = Object.keys(measures[0].figures);
  const head = ['Measure', ...contestants, `To ${baseline}`, 'Target'];
  const rows = measures.map(({ name, figures, target }) => {
    const [first, ...others] = Object.values(figures);
    const ratio = first / Math.min(...others);
    const shown = contestants.map((contestant) => formatFigure(figures[contestant]));
    return [name, ...shown, formatRatio(ratio), target ? verdict(ratio, target) : ''];
  });
  console.log(`${notes.join('\n')}\n\n${table(head, rows)}`);
}

function formatFigure(figure) {
  return figure < 100 ? figure.toPrecision(3) : figure.toFixed(0);
}

function formatRatio(ratio) {
  return ratio < 0.5 ? `1/${(1 / ratio).toFixed(1)}` : ratio.toFixed(2);
}

function verdict(ratio, [numerator, denominator]) {
  const target = denominator === 1 ? numerator : `${numerator}/${denominator}`;
  return `${target}: ${ratio <= numerator / denominator ? 'met' : 'MISSED'}`;
}

function table(head, rows) {
  const widthOf = (column) => Math.max(...[head, ...rows].map((row) => row[column].length));
  const widths = head.map((_, column) => widthOf(column));
  const rule = widths.map((width) => '-'.repeat(width));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [head, rule, ...rows].map(line).join('\n');
}
