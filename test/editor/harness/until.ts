import { setTimeout as pause } from 'node:timers/promises';
import assert from 'node:assert/strict';

/** How long any one wait may take. */
export const TIMEOUT_MS = 60_000;

/** Repeats a check until it stops throwing, and gives its result. Out of time, throws its last error. */
export async function eventually<T>(check: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}

/** Waits until `read` gives the expected value. */
export function becomes<T>(read: () => T | PromiseLike<T>, expected: T): Promise<void> {
  return eventually(async () => assert.deepEqual(await read(), expected));
}
