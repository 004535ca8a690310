import { messageOf } from '../base/errors.ts';
import type { World } from '../core.ts';
import type { PlayConfig, PlayNews } from '../tools/play/protocol.ts';
import { element } from '../ui/dom.ts';

const ASK_EVERY_MS = 200;
/** The browser logs an error for each request that nobody answers. */
const ASK_STOPPED_SERVER_EVERY_MS = 3000;

/** Shows the world that the server names, and follows its files as they are saved. */
export async function runViewer(show: (config: PlayConfig) => Promise<World>): Promise<void> {
  // Asked first, so that a save while the world opens is not missed.
  let mark = (await newsSince(''))?.mark ?? '';
  const world = await fetch('/config.json')
    .then(async (response) => {
      const config: PlayConfig = await response.json();
      document.title = `${config.name} · zonekit`;
      return show(config);
    })
    .catch(showError);

  let waitMs = ASK_EVERY_MS;
  for (;;) {
    await new Promise((resume) => setTimeout(resume, waitMs));
    const news = await newsSince(mark);
    waitMs = news ? ASK_EVERY_MS : ASK_STOPPED_SERVER_EVERY_MS;
    if (!news || news.mark === mark) continue;
    if (news.reopen || !world) return location.reload();
    world.refresh(news.paths);
    mark = news.mark;
  }
}

/** Gives nothing while the server is stopped. */
function newsSince(mark: string): Promise<PlayNews | undefined> {
  return fetch(`/changes?${mark}`)
    .then((response) => response.json())
    .catch(() => undefined);
}

function showError(error: unknown): undefined {
  document.body.append(element('p', { role: 'alert' }, messageOf(error)));
}
