/** A square of 100, drawn in at the top and bottom to a neck of this width. */
export function waisted(width) {
  const [top, bottom] = [50 - width / 2, 50 + width / 2];
  return {
    points: Float64Array.of(0, 0, 50, top, 100, 0, 100, 100, 50, bottom, 0, 100),
    corners: [0, 2, 3, 5],
  };
}

/** A square of 100 with a slot in its top side. */
export function slotted(width, depth) {
  const right = 50 + width;
  return {
    points: Float64Array.of(0, 0, 50, 0, 50, depth, right, depth, right, 0, 100, 0, 100, 100, 0, 100),
    corners: [0, 5, 6, 7],
  };
}
