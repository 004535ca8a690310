import { messageOf, ZonekitError } from '../../base/errors.ts';
import type { OnDownload } from '../../base/files.ts';
import { StallWatch } from '../stall-watch.ts';
import {
  type Call,
  type CallName,
  type Calls,
  type FromWorker,
  HEARTBEAT_MS,
  type ToWorker,
} from './messages.ts';

/** Counted in ticks of a timer, not by the clock, so that a frozen tab does not look like death. */
const SILENT_BEATS_ALLOWED = 5;
/** A worker that parses a huge file is as silent as a dead one, so each further try gets longer. */
const PATIENCE_GROWTH = 4;

interface Pending {
  readonly file: string;
  resolve(output: unknown): void;
  reject(error: unknown): void;
  readonly onDownload: OnDownload | undefined;
}

/** The main thread's side of a source. Every call settles, and a dead worker is replaced. */
export class WorkerClient {
  readonly #url: string;
  readonly #spawn: () => Worker;
  readonly #startAdvice: string;
  readonly #pending = new Map<number, Pending>();
  /** The silent beats allowed to each file that a worker was given up on. */
  readonly #patience = new Map<string, number>();
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #hasStarted = false;
  #silentBeats = 0;
  #nextId = 0;

  constructor(url: string, spawn: () => Worker, startAdvice: string) {
    this.#url = url;
    this.#spawn = spawn;
    this.#startAdvice = startAdvice;
    this.#worker = this.#start();
  }

  async call<Name extends CallName>(
    kind: Name,
    input: Calls[Name]['input'],
    signal: AbortSignal,
    onDownload?: OnDownload,
  ): Promise<Calls[Name]['output']> {
    signal.throwIfAborted();
    this.#worker ??= this.#start();
    const id = this.#nextId++;
    const file = typeof input === 'string' ? input : (input?.file ?? this.#url);
    const abort = () => {
      this.send({ kind: 'abort', id });
      this.#pending.get(id)?.reject(signal.reason);
    };
    signal.addEventListener('abort', abort);
    try {
      const output = await new Promise((resolve, reject) => {
        this.#pending.set(id, { file, resolve, reject, onDownload });
        this.send({ kind, id, input } as Call);
      });
      return output as Calls[Name]['output'];
    } finally {
      signal.removeEventListener('abort', abort);
      this.#pending.delete(id);
    }
  }

  send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  stop(reason: string, transient = false): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#watchdog);
    const error = new ZonekitError({ code: 'worker', file: this.#url, reason, transient });
    for (const { reject } of this.#pending.values()) reject(error);
  }

  #start(): Worker {
    const worker = this.#spawnOrExplain();
    worker.addEventListener('message', ({ data }) => this.#receive(data));
    worker.addEventListener('error', (event) => this.#onError(event));
    worker.postMessage({ kind: 'open', url: this.#url } satisfies ToWorker);
    this.#silentBeats = 0;
    this.#watchdog = setInterval(() => this.#checkPulse(), HEARTBEAT_MS);
    return worker;
  }

  /** WebKit throws for a worker that is forbidden, where other browsers send an error event. */
  #spawnOrExplain(): Worker {
    try {
      return this.#spawn();
    } catch (error) {
      const reason = `the worker did not start (${messageOf(error)}). ${this.#startAdvice}`;
      throw new ZonekitError({ code: 'worker', file: this.#url, reason }, error);
    }
  }

  #receive(message: FromWorker): void {
    this.#hasStarted = true;
    this.#silentBeats = 0;
    if (message.kind === 'alive') {
      StallWatch.hearOf(message.traffic);
      return;
    }
    const pending = this.#pending.get(message.id);
    if (message.kind === 'download') pending?.onDownload?.(message.download);
    else if (message.kind === 'failed') pending?.reject(new ZonekitError(message.error));
    else if (pending) pending.resolve(message.output);
    else if (message.output instanceof ImageBitmap) message.output.close();
  }

  #onError(event: ErrorEvent): void {
    event.preventDefault();
    if (this.#hasStarted) this.stop(`the worker crashed (${event.message})`, true);
    else this.stop(`the worker did not start. ${this.#startAdvice}`);
  }

  #checkPulse(): void {
    this.#silentBeats = this.#pending.size === 0 ? 0 : this.#silentBeats + 1;
    if (this.#pending.size > 0) this.send({ kind: 'alive', traffic: StallWatch.traffic });
    const files = Array.from(this.#pending.values(), ({ file }) => file);
    const earned = files.map((file) => this.#patience.get(file) ?? 0);
    const allowed = Math.max(SILENT_BEATS_ALLOWED, ...earned);
    if (this.#silentBeats <= allowed) return;
    for (const file of files) this.#patience.set(file, allowed * PATIENCE_GROWTH);
    this.stop('the worker stopped answering', true);
  }
}
