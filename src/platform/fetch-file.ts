import { hasCode, messageOf, ZonekitError } from '../base/errors.ts';
import {
  type Bytes,
  decodeText,
  extensionOf,
  type OnDownload,
  withoutFragment,
} from '../base/files.ts';
import { checkFileSize } from '../content/limits.ts';
import { inTurn } from './in-turn.ts';
import { missingFile } from './missing-file.ts';
import { STALL_MS, StallWatch } from './stall-watch.ts';

/** A comment cannot run past its own end, or each further one would double the time of a mismatch. */
const HTML_START =
  /^\s*(?:<!--(?:(?!-->).)*-->\s*)*<(?:!doctype html|html|(?<innerTag>head|body|meta|title|h1))\b/is;

/** Files that a busy server has refused, or that came damaged. The browser may have cached that. */
const distrusted = new Set<string>();

/** A file that was half uploaded may be whole by the next try. */
export function distrustIfDamaged(error: unknown): void {
  if (hasCode(error, 'bad-file') && error.file) distrusted.add(withoutFragment(error.file));
}

export async function fetchFile(
  url: string,
  signal: AbortSignal,
  onDownload?: OnDownload,
): Promise<Bytes> {
  const cache = distrusted.delete(url) ? 'reload' : 'default';
  try {
    return await download(url, cache, signal, onDownload);
  } catch (error) {
    const isForbidden = hasCode(error, 'network') && !error.transient;
    if (!isForbidden && !hasCode(error, 'missing-file')) throw error;
    // A browser caches an error or a fallback page too, and would repeat it once the file is there.
    return download(url, 'reload', signal, onDownload);
  }
}

async function download(
  url: string,
  cache: RequestCache,
  signal: AbortSignal,
  onDownload?: OnDownload,
): Promise<Bytes> {
  const stall = new StallWatch();
  try {
    const bytes = await inTurn(async () => {
      const response = await fetch(url, { cache, signal: AbortSignal.any([signal, stall.signal]) });
      stall.hear();
      checkStatus(url, response);
      return readBody(url, response, (progress) => {
        stall.hear();
        onDownload?.(progress);
      });
    });
    checkNotFallbackPage(url, bytes);
    return bytes;
  } catch (error) {
    if (error instanceof ZonekitError || signal.aborted) throw error;
    const reason = stall.signal.aborted
      ? `the download stalled for ${STALL_MS / 1000} s`
      : `the download failed (${causeOf(error)})${corsAdvice(url)}`;
    throw new ZonekitError({ code: 'network', file: url, reason, transient: true }, error);
  } finally {
    stall.end();
  }
}

/** Node says only "fetch failed". Its cause has a code alone where a host has several addresses. */
function causeOf(error: unknown): string {
  const { cause } = error as { cause?: { message?: string; code?: string } };
  return cause?.message || cause?.code || messageOf(error);
}

/** A browser gives a refusal by CORS and a network that is down the same error. */
function corsAdvice(url: string): string {
  const { origin } = globalThis;
  const isElsewhere = origin && url.startsWith('http') && !url.startsWith(`${origin}/`);
  return isElsewhere ? '; the file is on another origin, which must allow it by CORS' : '';
}

function checkStatus(url: string, { ok, status, headers }: Response): void {
  if (ok) return;
  if (status === 404 || status === 410) {
    throw missingFile(url, `the file is missing (HTTP ${status}); check its name and letter case`);
  }
  const transient = status >= 500 || status === 408 || status === 429;
  if (transient) distrusted.add(url);
  const reason = `the server answered HTTP ${status}`;
  const retryAfterMs = waitAskedBy(headers.get('retry-after') ?? '');
  throw new ZonekitError({ code: 'network', file: url, reason, transient, retryAfterMs });
}

/** The header holds seconds or a date. */
function waitAskedBy(retryAfter: string): number | undefined {
  const isSeconds = /^\d+$/.test(retryAfter);
  const waitMs = isSeconds ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return waitMs > 0 ? waitMs : undefined;
}

async function readBody(url: string, response: Response, onDownload: OnDownload): Promise<Bytes> {
  const stated = Number(response.headers.get('content-length'));
  const isCompressed = response.headers.has('content-encoding');
  checkFileSize(url, stated);
  let length = 0;
  function report(): void {
    // Another origin's compression is hidden, and shows only when more comes than was stated.
    const isKnown = stated > 0 && !isCompressed && length <= stated;
    onDownload({ received: length, expected: isKnown ? stated : undefined });
  }
  // An HTTP/2 server may tell the sizes of all files at once, and then send one after another.
  report();
  const meter = new TransformStream<Bytes, Bytes>({
    transform(piece, controller) {
      length += piece.length;
      report();
      checkFileSize(url, length);
      controller.enqueue(piece);
    },
  });
  try {
    return new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
  } catch (error) {
    // Browsers replace the stream's error with a TypeError of their own.
    checkFileSize(url, length);
    throw error;
  }
}

/** Servers for single-page apps answer any unknown path with status 200 and their front page. */
function checkNotFallbackPage(url: string, bytes: Bytes): void {
  const extension = extensionOf(url);
  if (extension.startsWith('htm')) return;
  const start = HTML_START.exec(decodeText(bytes.subarray(0, 1024)));
  if (!start) return;
  // Text, such as a game's credits, may have markup of its own.
  if (start.groups?.innerTag && ['txt', 'md'].includes(extension)) return;
  throw missingFile(url, 'the file is missing: the server answered with an HTML page in its place');
}
