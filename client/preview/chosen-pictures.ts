import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import type { HostMessage, PictureUse } from '../../pages/preview/messages';
import { BITMAP_SUFFIXES, PICTURE_SUFFIXES } from '../../import/importers';
import { PictureWorker } from '../../import/picture-worker';
import { baseName, folderOf } from '../file-names';
import { dialogSuffixes, readPictureBytes } from '../picture-bytes';
import { withProgressIfSlow } from '../progress';

/** A picture's file as it was when the user chose it. */
export interface KeptPicture {
  readonly uri: string;
  readonly name: string;
  readonly bytes: Uint8Array;
}

const DIALOGS = {
  puzzle: { title: 'Picture for the Puzzle', suffixes: BITMAP_SUFFIXES },
  backdrop: { title: 'Picture to Trace', suffixes: PICTURE_SUFFIXES },
};

/** The pictures that the user has given one preview. They stay the same if their files change or go. */
export class ChosenPictures {
  private readonly kept: Partial<Record<PictureUse, KeptPicture>> = {};
  private readonly latestRequest: Partial<Record<PictureUse, AbortController>> = {};

  constructor(
    private readonly template: vscode.Uri,
    private readonly post: (message: HostMessage) => void,
  ) {}

  find(use: PictureUse, uri: string | null): KeptPicture | undefined {
    return this.kept[use]?.uri === uri ? this.kept[use] : undefined;
  }

  async choose(use: PictureUse): Promise<void> {
    const { title, suffixes } = DIALOGS[use];
    const filters = { Pictures: dialogSuffixes(suffixes) };
    const chosen = await vscode.window.showOpenDialog({
      title,
      defaultUri: folderOf(this.template),
      filters,
    });
    if (chosen) await this.show(use, chosen[0]);
  }

  /** For a page that has started anew. */
  reload(use: PictureUse, uri: string): Promise<void> {
    return this.show(use, vscode.Uri.parse(uri), this.find(use, uri)?.bytes);
  }

  private async show(use: PictureUse, source: vscode.Uri, known?: Uint8Array): Promise<void> {
    this.latestRequest[use]?.abort();
    const request = (this.latestRequest[use] = new AbortController());
    const [uri, name] = [source.toString(), baseName(source)];
    const worker = new PictureWorker();
    try {
      const bytes = known ?? (await readPictureBytes(source));
      const work = worker.show(bytes, request.signal);
      const file = await withProgressIfSlow(`Opening ${name}…`, work, () => request.abort());
      this.kept[use] = { uri, name, bytes };
      this.post({ type: 'picture', use, uri, name, file });
    } catch (error) {
      if (!request.signal.aborted)
        this.post({ type: 'pictureRefused', use, reason: `${name}: ${messageOf(error)}` });
    } finally {
      worker.dispose();
    }
  }
}
