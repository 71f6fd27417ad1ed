export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** A picture as rows of red, green, blue and alpha bytes, not premultiplied. */
export interface Pixels extends PictureSize {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}
