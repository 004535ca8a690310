import type { OnProgress } from '../tools/world-files.ts';

const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Shows a bar on stderr while `work` runs, if that is a terminal. */
export async function withProgressBar<Result>(
  label: string,
  work: (onProgress: OnProgress) => Promise<Result>,
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  if (!stream.isTTY) return work(() => {});
  let shown = -1;
  try {
    return await work((done, total) => {
      const percent = Math.floor((100 * done) / Math.max(1, total));
      if (percent <= shown) return;
      shown = percent;
      const bar = '#'.repeat(Math.floor((WIDTH * percent) / 100)).padEnd(WIDTH, '-');
      stream.write(`${CLEAR_LINE}${label} [${bar}] ${percent}%`);
    });
  } finally {
    stream.write(CLEAR_LINE);
  }
}
