/** A language client that talks to a real server process over stdio. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  StreamMessageReader,
  StreamMessageWriter,
  createMessageConnection,
} from 'vscode-languageserver/node';
import { JIGWIN } from '../cli/jigwin';

/** All that a modern editor can take. */
export const RICH = {
  textDocument: {
    diagnostic: {},
    publishDiagnostics: { relatedInformation: true },
    hover: { contentFormat: ['markdown', 'plaintext'] },
    completion: { completionItem: { snippetSupport: true, labelDetailsSupport: true } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'refactor', 'source'] } },
      isPreferredSupport: true,
      disabledSupport: true,
      dataSupport: true,
      resolveSupport: { properties: ['edit'] },
    },
  },
  workspace: {
    applyEdit: true,
    configuration: true,
    diagnostics: { refreshSupport: true },
    workspaceEdit: { documentChanges: true },
  },
};

/** Marks the cursor in a test's text, or with a second one the selection. */
const CURSOR = '‸';

export function positionAt(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length - 1, character: lines.at(-1).length };
}

export function offsetAt(text, { line, character }) {
  const parts = text.split(/(\r\n?|\n)/);
  return parts.slice(0, 2 * line).join('').length + Math.min(character, parts[2 * line]?.length ?? 0);
}

export class Client {
  settings = {};
  /** Errors that the server logged. */
  logged = [];
  capabilities;
  private opened = 0;
  private readonly listeners = new Set();

  constructor(command = [JIGWIN, 'lsp', '--stdio']) {
    this.process = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.connection = createMessageConnection(
      new StreamMessageReader(this.process.stdout),
      new StreamMessageWriter(this.process.stdin),
    );
    this.connection.onNotification((method, params) => this.hear(method, params));
    this.connection.onRequest((method, params) => {
      this.hear(method, params);
      if (method === 'workspace/configuration') return params.items.map(() => this.settings);
      return method === 'workspace/applyEdit' ? { applied: true } : null;
    });
    this.process.on('exit', () => this.connection.dispose());
    this.connection.listen();
  }

  async initialize(capabilities = RICH, initializationOptions = undefined) {
    const params = { processId: process.pid, rootUri: null, capabilities, initializationOptions };
    this.capabilities = (await this.connection.sendRequest('initialize', params)).capabilities;
    await this.connection.sendNotification('initialized', {});
    return this;
  }

  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.exit();
  }

  /** Resolves to the exit code. */
  async exit() {
    const exit = once(this.process, 'exit');
    await this.connection.sendNotification('exit');
    return (await exit)[0];
  }

  /** The parameters of the next such message from the server that passes the test. */
  next(wanted, test = () => true) {
    return new Promise((resolve) => {
      const listener = (method, params) => {
        if (method !== wanted || !test(params)) return;
        this.listeners.delete(listener);
        resolve(params);
      };
      this.listeners.add(listener);
    });
  }

  open(marked, languageId = 'jigwin') {
    return new OpenDocument(this.connection, `untitled:${++this.opened}`, marked, languageId);
  }

  private hear(method, params) {
    if (method === 'window/logMessage' && params.type === 1) this.logged.push(params.message);
    for (const listener of this.listeners) listener(method, params);
  }
}

class OpenDocument {
  version = 1;

  constructor(
    private readonly connection,
    readonly uri,
    marked,
    languageId,
  ) {
    this.text = marked.replaceAll(CURSOR, '');
    const first = Math.max(0, marked.indexOf(CURSOR));
    const [start, end] = [first, Math.max(first, marked.lastIndexOf(CURSOR) - 1)];
    this.selection = { start: positionAt(this.text, start), end: positionAt(this.text, end) };
    this.notify('didOpen', { textDocument: { uri, languageId, version: 1, text: this.text } });
  }

  /** Asks at the cursor or selection. */
  ask(method, params = {}, ...token) {
    const at = { textDocument: { uri: this.uri }, position: this.selection.start, range: this.selection };
    return this.connection.sendRequest(`textDocument/${method}`, { ...at, ...params }, ...token);
  }

  async diagnostics() {
    return (await this.ask('diagnostic')).items;
  }

  actions(only = undefined) {
    return this.ask('codeAction', { context: { diagnostics: [], only } });
  }

  /** Tells the server, without keeping `text` up to date. */
  send(contentChanges) {
    this.notify('didChange', { textDocument: { uri: this.uri, version: ++this.version }, contentChanges });
  }

  /** Each change is made on the text that the one before left. */
  change(...changes) {
    for (const { range, text } of changes) {
      this.text = range ? this.after([{ range, newText: text }]) : text;
    }
    this.send(changes);
  }

  replace(old, text) {
    const start = this.text.indexOf(old);
    this.change({
      range: { start: positionAt(this.text, start), end: positionAt(this.text, start + old.length) },
      text,
    });
  }

  close() {
    this.notify('didClose', { textDocument: { uri: this.uri } });
  }

  textAt({ start, end }) {
    return this.text.slice(offsetAt(this.text, start), offsetAt(this.text, end));
  }

  /** The text after a list of edits or a workspace edit. */
  after(edit) {
    const edits = Array.isArray(edit) ? edit : (edit.changes?.[this.uri] ?? edit.documentChanges[0].edits);
    return edits.reduceRight(
      (text, { range, newText }) =>
        text.slice(0, offsetAt(this.text, range.start)) +
        newText +
        text.slice(offsetAt(this.text, range.end)),
      this.text,
    );
  }

  private notify(method, params) {
    void this.connection.sendNotification(`textDocument/${method}`, params);
  }
}

/** One server for the tests of a `describe`. */
export function useClient(capabilities = RICH, initializationOptions = undefined) {
  let client;
  before(async () => (client = await new Client().initialize(capabilities, initializationOptions)));
  after(() => client.stop());
  return () => client;
}
