import { decodePicture } from '../../canvas/decode-picture';
import type { PictureFile } from '../../canvas/picture-file';
import type { Picture } from '../../canvas/layer';
import type { HostMessage, PictureUse } from '../messages';
import type { ModeHost } from '../model/mode';

/** A picture that the user has chosen. It is stored by its URI, and read again after a reload. */
export class ChosenPicture {
  picture: Picture | undefined;
  name: string | undefined;
  /** It stays while the file is missing, so that the picture comes back with it. */
  uri: string | undefined;
  private isRestoring = false;
  private requests = 0;

  constructor(
    private readonly use: PictureUse,
    private readonly host: ModeHost,
  ) {}

  choose(): void {
    this.host.post({ type: 'choosePicture', use: this.use });
  }

  restore(uri: string): void {
    [this.uri, this.isRestoring] = [uri, true];
    this.host.post({ type: 'reloadPicture', use: this.use, uri });
  }

  remove(): void {
    this.requests++;
    this.picture = this.name = this.uri = undefined;
  }

  /** Gives the picture if it is newly chosen, and so has yet to be placed. */
  async receive(message: HostMessage): Promise<Picture | undefined> {
    if (message.type === 'pictureRefused' && message.use === this.use) this.host.warn(message.reason);
    if (message.type !== 'picture' || message.use !== this.use) return undefined;
    const request = ++this.requests;
    const picture = await decodeOrWarn(message.file, message.name, this.host);
    if (!picture || request !== this.requests) return undefined;
    const isRestored = this.isRestoring && message.uri === this.uri;
    [this.picture, this.name, this.uri, this.isRestoring] = [picture, message.name, message.uri, false];
    this.host.warn('');
    return isRestored ? undefined : picture;
  }
}

export function decodeOrWarn(file: PictureFile, name: string, host: ModeHost): Promise<Picture | undefined> {
  return decodePicture(file).catch(() => {
    host.warn(`${name}: The ${file.kind.toUpperCase()} is damaged, and cannot be shown.`);
    return undefined;
  });
}
