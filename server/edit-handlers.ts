/** The requests that make edits. In a large file they take seconds, so a worker thread may run them. */
import type { TextEdit } from 'vscode-languageserver';
import { format } from '../core/edit/format';
import type { ClientSupport } from './client-support';
import type { Document } from './document';
import { codeActions, resolveEdit } from './features/code-actions';
import { edit } from './features/private-requests';

const HANDLERS = {
  codeActions,
  resolveEdit,
  edit,
  format: (document: Document): TextEdit[] => document.toTextEdits(format(document.template)),
};

export type HandlerName = keyof typeof HANDLERS;
export type ParamsOf<Name extends HandlerName> = Parameters<(typeof HANDLERS)[Name]>[1];
export type ResultOf<Name extends HandlerName> = ReturnType<(typeof HANDLERS)[Name]>;

export const EDIT_HANDLERS: {
  [Name in HandlerName]: (
    document: Document,
    params: ParamsOf<Name>,
    support: ClientSupport,
  ) => ResultOf<Name>;
} = HANDLERS;
