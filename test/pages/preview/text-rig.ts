import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { takeSnapshot } from '../../../core/check/snapshot';
import { editsFor } from '../../../core/actions/intent';
import { applyEdits } from '../../../core/edit/text-edit';
import type { Point } from '../../../core/geometry/polygon';
import { parse } from '../../../core/template/parse';
import type { PageSnapshot } from '../../../pages/preview/messages';
import { listOf } from './outlines';
import { Rig } from './rig';

export function snapshotOfText(text: string, version: number): PageSnapshot {
  const snapshot = takeSnapshot(checkText(text), version);
  return {
    ...snapshot,
    ids: Float64Array.from(snapshot.ids),
    points: snapshot.points && Float64Array.from(snapshot.points),
    crossings: Float64Array.from(snapshot.crossings),
  };
}

/** A preview whose edits are made in a real text, and checked. */
export class TextRig extends Rig {
  private answered = 0;
  private version = 2;

  constructor(public text = '') {
    super();
    this.input.load(snapshotOfText(text, 2));
    this.session.show({ view: 'piece' });
  }

  /** Answers the edits that have been asked for, and gives the outline. */
  settle(): Point[] {
    assert.deepEqual(this.errorsAfterEdits(), []);
    return listOf(parse(this.text).rows.points);
  }

  /** Answers the edits, and undoes them if they leave an error or a crossing. False if they did. */
  settleOrUndo(): boolean {
    const { text } = this;
    if (this.errorsAfterEdits().length === 0) return true;
    this.text = text;
    this.input.load(snapshotOfText(text, ++this.version));
    return false;
  }

  private errorsAfterEdits(): string[] {
    while (this.answered < this.intents.length) {
      const outcome = editsFor(parse(this.text), this.intents[this.answered++]);
      if (outcome.kind === 'edits' && outcome.edits.length > 0) {
        this.text = applyEdits(this.text, outcome.edits);
        this.input.load(snapshotOfText(this.text, ++this.version));
      }
      this.input.finishEdit(outcome.kind === 'refused' ? outcome.reason : null);
    }
    const { problems } = checkText(this.text);
    return problems
      .filter(({ severity, code }) => severity === 'error' || code === 'self-intersection')
      .map(({ message }) => message);
  }

  /** Drags along places given in the file's units. */
  stroke(places: readonly Point[]) {
    const [first, ...rest] = places.map(({ x, y }) => this.at(x, y));
    this.input.press(first);
    for (const pointer of rest) this.input.move(pointer);
    this.input.release();
  }
}
