/** Finds the nearest of many points, within a fixed reach. */
export class PointIndex {
  private readonly cells = new Map<string, number[]>();
  private readonly coordinates: number[] = [];

  constructor(
    private readonly reach: number,
    points: ArrayLike<number> = [],
  ) {
    for (let i = 0; i < points.length; i += 2) this.add(points[i], points[i + 1]);
  }

  /** Points are numbered from 0 as they are added. */
  add(x: number, y: number): number {
    const key = this.keyOf(x, y, 0, 0);
    const cell = this.cells.get(key) ?? [];
    const number = this.coordinates.push(x, y) / 2 - 1;
    cell.push(number);
    this.cells.set(key, cell);
    return number;
  }

  nearest(x: number, y: number): number | undefined {
    let nearest: number | undefined;
    let least = this.reach;
    for (let cell = 0; cell < 9; cell++) {
      for (const point of this.cells.get(this.keyOf(x, y, (cell % 3) - 1, Math.floor(cell / 3) - 1)) ?? []) {
        const gap = Math.hypot(this.coordinates[2 * point] - x, this.coordinates[2 * point + 1] - y);
        if (gap < least) [nearest, least] = [point, gap];
      }
    }
    return nearest;
  }

  private keyOf(x: number, y: number, across: number, down: number): string {
    return `${Math.floor(x / this.reach) + across} ${Math.floor(y / this.reach) + down}`;
  }
}
