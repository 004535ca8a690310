import { messageOf } from '../base/errors.ts';
import type { World } from '../core.ts';
import type { PlayChange, PlayConfig } from '../tools/play/protocol.ts';
import { element } from '../ui/dom.ts';

/** Shows the world that the server names, and follows its files as they are saved. */
export function runViewer(show: (config: PlayConfig) => Promise<World>): void {
  const opening = fetch('/config.json')
    .then(async (response) => {
      const config: PlayConfig = await response.json();
      document.title = `${config.name} · zonekit`;
      return show(config);
    })
    .catch(showError);

  const changes = new EventSource('/changes');
  // A server that is started again watches only the files that it is asked for, and may have another world.
  changes.addEventListener('error', () =>
    changes.addEventListener('open', () => location.reload()),
  );
  changes.addEventListener('message', async ({ data }) => {
    const { paths, reopen }: PlayChange = JSON.parse(data);
    const world = await opening;
    if (reopen || !world) location.reload();
    else world.refresh(paths);
  });
}

function showError(error: unknown): undefined {
  document.body.append(element('p', { role: 'alert' }, messageOf(error)));
}
