/** Release 0.2.0 kept a puzzle in the state of a template's preview. It is offered once as a file. */
import { parse } from 'node:path';
import * as vscode from 'vscode';
import { boundingBox, longerSide } from '../../core/geometry/polygon';
import { transformPoints } from '../../core/geometry/transform';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import type { PlacedPiece } from '../../core/jigsaw/puzzle-file';
import { storable } from '../../core/jigsaw/regrid';
import type { Cell } from '../../core/puzzle/cut';
import { normalizingTransform } from '../../core/puzzle/normalize';
import type { Outline } from '../../core/puzzle/scene';
import { messageOf } from '../../core/refusal';
import { writeTemplate } from '../../core/template/write';
import type { OldPuzzle, PageMessage } from '../../pages/preview/messages';
import { writeDrafts } from '../drafts/write-drafts';
import { baseName, folderOf } from '../file-names';
import { notify } from '../notify';
import type { Previews } from '../preview/previews';
import { linkTo, readTemplate, stampOf } from './linked-files';
import { createPuzzle, freePuzzleUri } from './new-puzzle';

export function offerOldPuzzles(previews: Previews): vscode.Disposable {
  return previews.onDidOpen((preview) => {
    const listener = preview.panel.webview.onDidReceiveMessage(async (message: PageMessage) => {
      if (message.type !== 'oldPuzzle') return;
      listener.dispose();
      const { uri } = preview.document;
      const question = `Puzzles are now files of their own. Save the one that was in the preview of ${baseName(uri)}?`;
      try {
        const answer = await notify.info(question, 'Save as a Puzzle', 'Discard');
        if (answer === 'Save as a Puzzle') await saveOldPuzzle(uri, message.puzzle);
        // A question that went unanswered comes again with the next start.
        if (answer) preview.post({ type: 'forgetOldPuzzle' });
      } catch (error) {
        void notify.error(`No puzzle was made. ${messageOf(error)}`);
      }
    });
    preview.panel.onDidDispose(() => void listener.dispose());
  });
}

async function saveOldPuzzle(
  own: vscode.Uri,
  { grid, picture, placements, templates }: OldPuzzle,
): Promise<void> {
  const uri = await freePuzzleUri(parse(baseName(own)).name, folderOf(own));
  const ownTemplate = await readTemplate(own);
  const sources = [
    { path: baseName(own), outline: typeof ownTemplate === 'string' ? undefined : ownTemplate },
  ];
  for (const stored of templates) {
    const outline = { ...stored, points: Float64Array.from(stored.points) };
    const { corners } = outline;
    let file = vscode.Uri.parse(stored.uri);
    // The preview held the only copy of a template whose file has gone.
    if (corners && !(await stampOf(file)))
      [file] = await writeDrafts(
        parse(baseName(file)).name,
        [writeTemplate({ ...outline, corners })],
        folderOf(own),
      );
    sources.push({ path: await linkTo(uri, file), outline });
  }
  const pieces = placements.map(({ template, ...cell }) => ({
    template: sources[template].path,
    ...placeInCell(sources[template].outline, cell),
  }));
  await createPuzzle(uri, {
    version: 1,
    picture: picture && (await linkTo(uri, vscode.Uri.parse(picture))),
    grid,
    pieces,
  });
}

/** Where the preview drew an outline that it fitted to a cell. */
function placeInCell(outline: Outline | undefined, { row, column }: Cell): Omit<PlacedPiece, 'template'> {
  const centre = { x: column + 0.5, y: row + 0.5 };
  if (!outline) return { ...centre, size: 1, angle: 0, mirror: false };
  const transform = normalizingTransform(outline.points, outline.corners, centre);
  const box = boundingBox(transformPoints(transform, outline.points));
  const { xy, yy, mirrors } = transform.symmetry;
  return {
    x: storable((box.left + box.right) / 2, PUZZLE_LIMITS.position),
    y: storable((box.top + box.bottom) / 2, PUZZLE_LIMITS.position),
    size: storable(longerSide(box), PUZZLE_LIMITS.size),
    angle: Math.round((Math.atan2(0 - xy, yy) * 180) / Math.PI),
    mirror: mirrors,
  };
}
