// Faults that are the page's, not the world's. Retry loads the page again, and Continue goes on.
import { element, onClick, write } from './page.ts';

const SLOW_MS = 10_000;

const dialog = element<HTMLDialogElement>('trouble');
onClick('reload', () => location.reload());

function offerReload(cause: string): void {
  write('cause', cause);
  dialog.showModal();
}

/** Never rejects: a browser may remember that a script failed, and ask again only in a new page. */
export async function watchScripts<Value>(download: Promise<Value>): Promise<Value> {
  const timer = setTimeout(offerReload, SLOW_MS, 'The game is slow to download. Wait, or retry.');
  try {
    const value = await download;
    dialog.close();
    return value;
  } catch (error) {
    offerReload(`The game could not start: ${(error as Error).message}`);
    return new Promise(() => {});
  } finally {
    clearTimeout(timer);
  }
}

/** A browser usually gives a context back within moments, but need not. */
export function watchContext(canvas: HTMLCanvasElement): void {
  canvas.addEventListener('webglcontextlost', () =>
    offerReload('The browser has stopped drawing the game. Wait, or retry.'),
  );
  canvas.addEventListener('webglcontextrestored', () => dialog.close());
}
