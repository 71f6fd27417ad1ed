import * as vscode from 'vscode';
import { checkText } from '../../core/check/check';
import { thumbnailPath } from '../../core/puzzle/thumbnail';
import { STARTERS } from '../../examples/starters';
import type { Card, IndexChange } from '../../pages/gallery/messages';
import type { PieceThumbnail } from '../../pages/puzzle/messages';
import { folderOf } from '../file-names';
import { FolderIndex } from '../gallery/folder-index';

/** Reports the pieces that a puzzle can be given, as they change: the user's own, then the starters. */
export function watchThumbnails(
  puzzle: vscode.Uri,
  report: (thumbnails: PieceThumbnail[]) => void,
): FolderIndex {
  const workspace = vscode.workspace.getWorkspaceFolder(puzzle)?.uri;
  const folder = workspace ?? folderOf(puzzle);
  const starters = Array.from(STARTERS).flatMap(([source, text]) => {
    const { template, outline } = checkText(text);
    if (!outline || ['square', 'piece'].includes(source)) return [];
    const title = template.keys.Title?.text ?? source;
    return { source, title, description: 'comes with Jigwin', outline: thumbnailPath(outline) };
  });
  const cards = new Map<string, Card>();
  const update = (message: IndexChange): void => {
    if (message.kind === 'cards') {
      for (const path of message.removed) cards.delete(path);
      for (const card of message.changed) cards.set(card.path, card);
      return;
    }
    const own = [...cards.values()].flatMap(({ path, title, outline, errors }) => {
      const source = vscode.Uri.joinPath(folder, path).toString();
      return outline && errors === 0 ? { source, title, description: path, outline } : [];
    });
    own.sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
    report([...own, ...starters.filter(({ outline }) => !own.some((one) => one.outline === outline))]);
  };
  // A puzzle that is opened by itself may lie at the top of a whole disk.
  return new FolderIndex(folder, update, workspace !== undefined);
}
