/** A picture in a form that a page can decode, whatever the user's file was. */
export interface PictureFile {
  readonly kind: 'png' | 'jpeg' | 'svg';
  readonly bytes: Uint8Array;
}
