import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import type { Connection } from 'vscode-languageserver';
import { levelsFrom } from '../core/check/rules';
import type { Levels } from '../core/check/rules';
import type { ClientSupport } from './client-support';
import { Document } from './document';
import { diagnosticsOf } from './features/diagnostics';

const SECTION = 'jigwin';

/** The open documents and their settings. It pushes their problems to a client that cannot pull. */
export class Workspace {
  private readonly documents = new Map<string, Document>();
  private readonly pendingSettings = new WeakMap<Document, Promise<void>>();
  private readonly unpublished = new Set<Document>();
  /** From a client that sends its settings rather than waiting to be asked. */
  private sentSettings: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly support: ClientSupport,
  ) {
    connection.onInitialized(() => {
      if (!support.registersForSettings) return;
      this.logFailure(
        connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION }),
      );
    });
    connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => {
      const document = new Document(uri, version, text);
      this.documents.set(uri, document);
      this.loadSettings(document);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const document = this.documents.get(uri);
      document?.update(version, contentChanges);
      if (document) this.publishSoon(document);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.documents.get(uri)?.close();
      this.documents.delete(uri);
      if (!support.pullsDiagnostics) this.logFailure(connection.sendDiagnostics({ uri, diagnostics: [] }));
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      this.sentSettings = memberOf(settings, SECTION);
      for (const document of this.documents.values()) this.loadSettings(document);
      if (support.refreshesDiagnostics) this.logFailure(connection.languages.diagnostics.refresh());
    });
  }

  get(uri: string): Document | undefined {
    return this.documents.get(uri);
  }

  /** The document once its settings are known. Its text may have changed meanwhile. */
  async withSettings(uri: string): Promise<Document | undefined> {
    const document = this.documents.get(uri);
    if (document) await this.pendingSettings.get(document);
    return this.documents.get(uri);
  }

  private loadSettings(document: Document): void {
    const asked: Promise<unknown> = this.support.givesSettings
      ? this.connection.workspace
          .getConfiguration({ scopeUri: document.uri, section: SECTION })
          .catch(() => undefined)
      : Promise.resolve();
    const pending = asked.then((answer) => {
      // An answer to an older question must not undo a newer one.
      if (this.pendingSettings.get(document) !== pending) return;
      const settings = answer ?? this.sentSettings;
      const author = memberOf(settings, 'author');
      document.levels = levelsIn(settings);
      document.author = typeof author === 'string' ? author : '';
    });
    this.pendingSettings.set(document, pending);
    this.publishSoon(document);
  }

  /** Changes that have already arrived go first, so that fast typing is checked once. */
  private publishSoon(document: Document): void {
    if (this.support.pullsDiagnostics || this.unpublished.has(document)) return;
    this.unpublished.add(document);
    setImmediate(() => setImmediate(() => this.logFailure(this.publish(document))));
  }

  private async publish(document: Document): Promise<void> {
    this.unpublished.delete(document);
    if ((await this.withSettings(document.uri)) !== document) return;
    const { uri, version } = document;
    await this.connection.sendDiagnostics({
      uri,
      version,
      diagnostics: diagnosticsOf(document, this.support),
    });
  }

  /** For a message whose answer nothing waits for. */
  private logFailure(sending: Promise<unknown>): void {
    sending.catch((error: unknown) => this.connection.console.error(String(error)));
  }
}

function levelsIn(settings: unknown): Levels {
  const rules = memberOf(settings, 'rules');
  return levelsFrom((code) => memberOf(rules, code));
}

function memberOf(settings: unknown, name: string): unknown {
  return typeof settings === 'object' && settings ? (settings as Record<string, unknown>)[name] : undefined;
}
