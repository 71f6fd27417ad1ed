import { Refusal } from '../core/refusal';
import type { SettingName } from './settings';

/** A refusal that another setting may avoid. The command names its flag, and the editor offers a button. */
export class RefusalWithRemedy extends Refusal {
  constructor(
    message: string,
    readonly remedies: readonly SettingName[],
  ) {
    super(message);
  }
}

export function remediesOf(error: unknown): readonly SettingName[] {
  return error instanceof RefusalWithRemedy ? error.remedies : [];
}
