/** In milliseconds: how often a running clock should be told the time. */
export const TICK = 250;
/** A longer silence means that the game was out of sight, and does not count. */
const LONGEST_TICK = 3000;

/** The time spent on one game, from its first move. */
export class Clock {
  private elapsed: number | undefined;
  private lastTick = -Infinity;

  constructor(seconds: number | null = null) {
    this.elapsed = seconds === null ? undefined : 1000 * seconds;
  }

  /** Whole ones. Null until it is started. */
  get seconds(): number | null {
    return this.elapsed === undefined ? null : Math.floor(this.elapsed / 1000);
  }

  /** As in 0:07 or 1:02:03. */
  get text(): string {
    const seconds = this.seconds ?? 0;
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const padded = (value: number): string => String(value).padStart(2, '0');
    return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  }

  start(): void {
    this.elapsed ??= 0;
  }

  tick(now: number): void {
    if (this.elapsed === undefined) return;
    if (now - this.lastTick < LONGEST_TICK) this.elapsed += now - this.lastTick;
    this.lastTick = now;
  }
}
