import { on } from 'node:events';

/** The MB that a page and its workers hold in JavaScript objects and buffers. */
export async function heapMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = targetInfos.filter(
    (target) => target.type === 'worker' && target.browserContextId === targetInfo.browserContextId,
  );
  if (workers.length !== page.workers().length) throw new Error('A worker would go uncounted');

  let bytes = await heapBytes((method) => session.send(method));
  for (const { targetId } of workers) bytes += await heapBytes(await senderTo(targetId, session));
  await session.detach();
  return bytes / 1e6;
}

async function heapBytes(send) {
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** Playwright opens no session on a worker, so its commands go through the page's. */
async function senderTo(targetId, session) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  let lastId = 0;
  return async (method) => {
    const id = ++lastId;
    const replies = on(session, 'Target.receivedMessageFromTarget');
    const message = JSON.stringify({ id, method });
    await session.send('Target.sendMessageToTarget', { sessionId, message });
    for await (const [event] of replies) {
      const reply = JSON.parse(event.message);
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      if (reply.id === id) return reply.result;
    }
  };
}
