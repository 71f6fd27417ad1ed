import { MarkupKind } from 'vscode-languageserver';
import type { InitializeParams } from 'vscode-languageserver';
import type { InitializationOptions } from './protocol';

/** What the client says it can take. Every answer is shaped by this. */
export interface ClientSupport extends InitializationOptions {
  readonly pullsDiagnostics: boolean;
  readonly refreshesDiagnostics: boolean;
  readonly relatedInformation: boolean;
  readonly givesSettings: boolean;
  readonly registersForSettings: boolean;
  readonly markdownHover: boolean;
  readonly snippets: boolean;
  readonly labelDetails: boolean;
  readonly nestedSymbols: boolean;
  readonly versionedEdits: boolean;
  readonly resolvesActions: boolean;
  readonly disabledActions: boolean;
  readonly preferredActions: boolean;
}

export function clientSupportOf({
  capabilities,
  initializationOptions,
}: Partial<InitializeParams>): ClientSupport {
  const { textDocument: document, workspace } = capabilities ?? {};
  const actions = document?.codeAction;
  const item = document?.completion?.completionItem;
  return {
    ...(initializationOptions as InitializationOptions | null | undefined),
    pullsDiagnostics: document?.diagnostic !== undefined,
    refreshesDiagnostics: workspace?.diagnostics?.refreshSupport === true,
    relatedInformation:
      (document?.diagnostic?.relatedInformation ?? document?.publishDiagnostics?.relatedInformation) === true,
    givesSettings: workspace?.configuration === true,
    registersForSettings: workspace?.didChangeConfiguration?.dynamicRegistration === true,
    markdownHover: document?.hover?.contentFormat?.[0] === MarkupKind.Markdown,
    snippets: item?.snippetSupport === true,
    labelDetails: item?.labelDetailsSupport === true,
    nestedSymbols: document?.documentSymbol?.hierarchicalDocumentSymbolSupport === true,
    versionedEdits: workspace?.workspaceEdit?.documentChanges === true,
    resolvesActions:
      actions?.dataSupport === true && actions.resolveSupport?.properties.includes('edit') === true,
    disabledActions: actions?.disabledSupport === true,
    preferredActions: actions?.isPreferredSupport === true,
  };
}
