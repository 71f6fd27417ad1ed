import * as v from 'valibot';
import type { HostMessage } from '../messages';
import { STORED_NUMBER } from '../model/stored';
import type { Plugin, PluginHost } from '../page/plugin';

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const ARRANGEMENT = v.object({
  placements: v.array(v.object({ template: INDEX, row: INDEX, column: INDEX })),
  templates: v.array(
    v.object({
      uri: v.string(),
      name: v.optional(v.string()),
      title: v.nullish(v.string()),
      author: v.nullish(v.string()),
      points: v.array(STORED_NUMBER),
      corners: v.nullable(v.tuple([INDEX, INDEX, INDEX, INDEX])),
    }),
  ),
});

/**
 * Release 0.2.0 arranged a puzzle of several fun pieces in the preview's state. This hands such a puzzle to the
 * extension, which offers it as a file, and keeps it in the state until the user has answered.
 */
export class OldPuzzlePlugin implements Plugin {
  readonly id = 'arrange';
  readonly rows = [];
  private arrangement: unknown;

  constructor(private readonly host: PluginHost) {}

  restore(arrangement: unknown): void {
    const { session, puzzlePicture } = this.host;
    const { success, output } = v.safeParse(ARRANGEMENT, arrangement);
    if (!success) return;
    this.arrangement = arrangement;
    const puzzle = { ...output, grid: session.settings.grid, picture: puzzlePicture.chosen.uri };
    session.post({ type: 'oldPuzzle', puzzle });
  }

  receive({ type }: HostMessage): void {
    if (type === 'forgetOldPuzzle') this.arrangement = undefined;
  }

  save(): unknown {
    return this.arrangement;
  }
}
