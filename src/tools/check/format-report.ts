import { formatBytes } from '../../base/format-bytes.ts';
import { counted } from '../wording.ts';
import type { Report, ZoneSummary } from './check.ts';

const HEAVIEST_SHOWN = 5;

export function reportAsJson({ zones, problems }: Report): string[] {
  const summaries = zones.map(({ dataBytes: _data, imageBytes: _images, ...summary }) => summary);
  return JSON.stringify({ zones: summaries, problems }, null, 2).split('\n');
}

export function reportAsText({ zones, problems }: Report): string[] {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const totals = [
    counted(zones.length, 'zone'),
    counted(errors, 'error'),
    counted(problems.length - errors, 'warning'),
  ];
  const sections = [
    problems.map(({ severity, code, message }) => `${severity} [${code}] ${message}`),
    heaviestOf(zones),
  ];
  return [
    ...sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : [])),
    totals.join(', '),
  ];
}

function heaviestOf(zones: readonly ZoneSummary[]): string[] {
  const weightOf = (zone: ZoneSummary) => zone.dataBytes + zone.imageBytes;
  const heaviest = zones
    .filter((zone) => weightOf(zone) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, HEAVIEST_SHOWN);
  if (heaviest.length === 0) return [];
  const row = (cells: readonly unknown[], name: string) =>
    `${cells.map((cell) => `${cell}`.padStart(11)).join('')}  ${name}`;
  return [
    'Heaviest zones in memory:',
    row(['data', 'images', 'tiles', 'entities'], 'zone'),
    ...heaviest.map(({ id, dataBytes, imageBytes, tiles, entities }) =>
      row([formatBytes(dataBytes), formatBytes(imageBytes), tiles, entities], id),
    ),
  ];
}
