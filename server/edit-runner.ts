import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { CancellationToken } from 'vscode-languageserver';
import type { Levels } from '../core/check/rules';
import type { ClientSupport } from './client-support';
import { encodedValue } from './connection';
import type { Document } from './document';
import { EDIT_HANDLERS } from './edit-handlers';
import type { HandlerName, ParamsOf, ResultOf } from './edit-handlers';

/** About 2,000 rows. Any edit of a shorter text is made in less time than a worker takes to start. */
const LONGEST_TEXT_IN_PLACE = 64_000;

/** In milliseconds. A worker holds a copy of a large document, so it does not idle for ever. */
const LONGEST_IDLE = 60_000;

export interface EditTask<Name extends HandlerName> {
  readonly name: Name;
  readonly params: ParamsOf<Name>;
  readonly support: ClientSupport;
  readonly uri: string;
  readonly version: number;
  readonly text: string;
  readonly levels: Levels;
}

/** The result as JSON in UTF-8, or the error to answer with. */
export type EditTaskReply =
  { readonly json: Uint8Array<ArrayBuffer> } | { readonly code: number; readonly message: string };

/** Runs edit handlers: for a large file in a worker, which is ended if its answer is no longer wanted. */
export class EditRunner {
  private idle: Worker | undefined;
  private readonly idleTimer = setTimeout(() => this.setIdle(undefined), LONGEST_IDLE).unref();

  constructor(private readonly support: ClientSupport) {}

  /** The result is only for sending to the client: see `encodedValue`. */
  async run<Name extends HandlerName>(
    name: Name,
    document: Document,
    params: ParamsOf<Name>,
    token: CancellationToken,
  ): Promise<ResultOf<Name>> {
    const { support } = this;
    const { uri, version, text, levels } = document;
    if (text.length <= LONGEST_TEXT_IN_PLACE) return EDIT_HANDLERS[name](document, params, support);

    const unwanted = new AbortController();
    const listeners = [
      token.onCancellationRequested(() => unwanted.abort(cancelled())),
      document.onOutdated(() => unwanted.abort(outdated())),
    ];
    const task = { name, params, support, uri, version, text, levels };
    const reply = await this.inWorker(task, unwanted.signal).finally(() => {
      for (const listener of listeners) listener.dispose();
    });
    if ('json' in reply) return encodedValue(reply.json) as ResultOf<Name>;
    throw new ResponseError(reply.code, reply.message);
  }

  private async inWorker<Name extends HandlerName>(
    task: EditTask<Name>,
    signal: AbortSignal,
  ): Promise<EditTaskReply> {
    const worker = this.idle ?? new Worker(join(__dirname, 'server-worker.js'));
    this.idle = undefined;
    worker.postMessage(task);
    try {
      const [reply] = (await once(worker, 'message', { signal })) as [EditTaskReply];
      this.setIdle(worker);
      this.idleTimer.refresh();
      return reply;
    } catch (error) {
      void worker.terminate();
      signal.throwIfAborted();
      throw error;
    }
  }

  /** One is kept, since its code is compiled and its last document checked. */
  private setIdle(worker: Worker | undefined): void {
    void this.idle?.terminate();
    this.idle = worker;
  }
}

export function cancelled(): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

export function outdated(): ResponseError {
  return new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed.');
}
