/** The one message that ends an installation. */
import type { Uri } from 'vscode';
import { plural } from '../../core/check/words';
import { baseName } from '../file-names';
import type { RefusedPiece } from './prepare';

/** Each `name` is the file's in the game's folder. */
export type InstallResult =
  | { readonly kind: 'installed'; readonly source: Uri; readonly name: string; readonly warning?: string }
  /** The game's piece of that name was not to be replaced. */
  | { readonly kind: 'kept'; readonly name: string }
  /** The template is the game's own file. */
  | { readonly kind: 'inPlace'; readonly name: string }
  | RefusedPiece;

export interface InstallSummary {
  readonly level: 'info' | 'warning' | 'error';
  readonly message: string;
}

const MOST_NAMED = 5;

export function listNames(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  const named = rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names;
  return new Intl.ListFormat('en-GB').format(named);
}

export function summarize(results: readonly InstallResult[], folder: string): InstallSummary {
  const installed = results.filter((result) => result.kind === 'installed');
  const refused = results.filter((result) => result.kind === 'refused');
  const warned = installed.filter(({ warning }) => warning);
  const kept = results.filter((result) => result.kind === 'kept');
  const inPlace = results.filter((result) => result.kind === 'inPlace');
  const names = (some: readonly { name: string }[]): string => listNames(some.map(({ name }) => name));

  const sentences: string[] = [];
  if (installed.length > 0) {
    const what = installed.length === 1 ? installed[0].name : plural(installed.length, 'piece');
    sentences.push(`Installed ${what} in ${folder}.`);
  }
  if (warned.length === 1) {
    const subject = results.length === 1 ? 'It' : warned[0].name;
    sentences.push(`${subject} has a warning: ${warned[0].warning ?? ''}`);
  } else if (warned.length > 1) sentences.push(`${names(warned)} have warnings.`);
  if (kept.length > 0) sentences.push(`The game keeps its own ${names(kept)}.`);
  if (inPlace.length > 0) {
    const [is, it] = inPlace.length === 1 ? ['is', 'it'] : ['are', 'them'];
    sentences.push(
      `${names(inPlace)} ${is} in the game's Pieces folder already. Saving ${it} is all that it takes.`,
    );
  }
  for (const reason of new Set(refused.map((piece) => piece.reason))) {
    const files = refused.filter((piece) => piece.reason === reason).map(({ source }) => baseName(source));
    const verdict = files.length === 1 ? 'was not installed' : 'were each refused';
    sentences.push(`${listNames(files)} ${verdict}: ${reason}`);
  }

  const isFlawed = refused.length + warned.length > 0;
  const level = refused.length === results.length ? 'error' : isFlawed ? 'warning' : 'info';
  return { level, message: sentences.join(' ') };
}
