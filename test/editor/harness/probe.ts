import { EventEmitter, once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type * as vscode from 'vscode';

export type InEditor<Argument, Result> = (
  api: typeof vscode,
  argument: Argument,
  context: vscode.ExtensionContext,
) => Result | PromiseLike<Result>;

/** Our end of the line to extensions/probe, on a socket file in the test's own folder. */
export class Probe {
  private readonly server = createServer((socket) => this.accept(socket));
  private readonly replies = new EventEmitter();
  private socket?: Socket;
  private lastId = 0;

  constructor(readonly path: string) {
    this.server.listen(path);
  }

  /** Settles when the next window's extension host is up. */
  nextWindow(): Promise<unknown> {
    return once(this.server, 'connection');
  }

  async evaluate<Argument, Result>(code: InEditor<Argument, Result>, argument?: Argument): Promise<Result> {
    const id = String(++this.lastId);
    this.socket!.write(`${JSON.stringify({ id, source: String(code), argument })}\n`);
    const [{ value, error }] = await once(this.replies, id);
    if (error) throw new Error(error);
    return value;
  }

  close() {
    this.socket?.destroy();
    this.server.close();
  }

  private accept(socket: Socket) {
    this.socket?.destroy();
    this.socket = socket;
    createInterface({ input: socket })
      .on('line', (line) => {
        const reply = JSON.parse(line);
        this.replies.emit(reply.id, reply);
      })
      .on('error', () => socket.destroy());
  }
}
