import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import type { Connection } from 'vscode-languageserver';
import { levelsFrom } from '../core/check/rules';
import type { Levels } from '../core/check/rules';
import type { Abilities } from './abilities';
import { Document } from './document';
import { diagnosticsOf } from './features/diagnostics';

const SECTION = 'jigwin';

/** The open documents and their settings. It pushes their problems to a client that cannot pull. */
export class Workspace {
  private readonly documents = new Map<string, Document>();
  private readonly settling = new WeakMap<Document, Promise<void>>();
  private readonly unpublished = new Set<Document>();
  /** From a client that sends its settings rather than waiting to be asked. */
  private sentSettings: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly abilities: Abilities,
  ) {
    connection.onInitialized(() => {
      if (!abilities.registersForSettings) return;
      this.tell(connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION }));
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
      this.documents.delete(uri);
      if (!abilities.pullsDiagnostics) this.tell(connection.sendDiagnostics({ uri, diagnostics: [] }));
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      this.sentSettings = memberOf(settings, SECTION);
      for (const document of this.documents.values()) this.loadSettings(document);
      if (abilities.refreshesDiagnostics) this.tell(connection.languages.diagnostics.refresh());
    });
  }

  get(uri: string): Document | undefined {
    return this.documents.get(uri);
  }

  /** The document once its levels are known. Its text may have changed meanwhile. */
  async settled(uri: string): Promise<Document | undefined> {
    const document = this.documents.get(uri);
    if (document) await this.settling.get(document);
    return this.documents.get(uri);
  }

  private loadSettings(document: Document): void {
    const asked: Promise<unknown> = this.abilities.givesSettings
      ? this.connection.workspace
          .getConfiguration({ scopeUri: document.uri, section: SECTION })
          .catch(() => undefined)
      : Promise.resolve();
    const settling = asked.then((settings) => {
      // An answer to an older question must not undo a newer one.
      if (this.settling.get(document) === settling) document.levels = levelsIn(settings ?? this.sentSettings);
    });
    this.settling.set(document, settling);
    this.publishSoon(document);
  }

  /** Changes that have already arrived go first, so that fast typing is checked once. */
  private publishSoon(document: Document): void {
    if (this.abilities.pullsDiagnostics || this.unpublished.has(document)) return;
    this.unpublished.add(document);
    setImmediate(() => setImmediate(() => this.tell(this.publish(document))));
  }

  private async publish(document: Document): Promise<void> {
    this.unpublished.delete(document);
    if ((await this.settled(document.uri)) !== document) return;
    const { uri, version } = document;
    await this.connection.sendDiagnostics({
      uri,
      version,
      diagnostics: diagnosticsOf(document, this.abilities),
    });
  }

  /** For a message whose answer nothing waits for. */
  private tell(sending: Promise<unknown>): void {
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
