import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Backdrop } from '../../../pages/preview/page/backdrop';
import { gridForPicture, PuzzlePicture } from '../../../pages/preview/page/puzzle-picture';
import { restore, stateOf } from '../../../pages/preview/page/saved-state';
import { OldPuzzlePlugin } from '../../../pages/preview/puzzle-view/old-puzzle-plugin';
import { PlayMode } from '../../../pages/preview/puzzle-view/play-mode';
import { areaOf, isMirrored } from './outlines';
import { TextRig } from './text-rig';

const released = (name: string) => readFileSync(join(__dirname, '../../released/0.2.0', name), 'utf8');
const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));
const SHEET = { left: 0, top: 0, right: 100, bottom: 100 };

/** A page that has started with this state. */
function reloaded(state: unknown, text = '') {
  const rig = new TextRig(text);
  const { session } = rig;
  const parts = {
    session,
    backdrop: new Backdrop(session, () => {}),
    puzzlePicture: new PuzzlePicture(session),
  };
  const mode = new PlayMode(session, () => assert.fail('Nothing is painted here.'));
  const play = {
    id: 'play',
    mode,
    save: () => mode.play.save(),
    restore: (saved) => mode.play.restore(saved),
  };
  const oldPuzzle = new OldPuzzlePlugin(parts);
  const owners = { ...parts, plugins: [play, oldPuzzle] };
  restore(state, owners);
  return { rig, oldPuzzle, play: mode.play, saved: () => asStored(stateOf(owners)) };
}

function closedAt(rig: TextRig, x: number, y: number) {
  rig.click(rig.at(x, y));
  rig.press('Enter');
  return rig.settle();
}

describe("the preview's stored state", () => {
  it('brings back a half-drawn outline, with its mode and mirror', () => {
    const { rig, saved } = reloaded(undefined);
    for (const key of ['b', '2', 'm']) rig.press(key);
    for (const place of [rig.at(50, 10), rig.at(90, 50)]) rig.click(place);
    const outline = closedAt(reloaded(saved()).rig, 50, 90);
    assert.ok(outline.length > 40 && isMirrored(outline, 50));
  });

  it('opens a drawing of release 0.1.0', () => {
    const pen = { points: [10, 90].map((x) => ({ x, y: 10 })), sheet: SHEET };
    const settings = { view: 'piece', grid: { columns: 4, rows: 5 } };
    const { rig } = reloaded({
      settings,
      camera: { zoom: 1, x: 0, y: 0 },
      snapping: true,
      backdropOpacity: 1,
      pen,
    });
    assert.deepEqual(rig.session.settings, settings);
    assert.ok(Math.abs(areaOf(closedAt(rig, 50, 90)) - 3200) < 1e-6);
  });

  for (const name of ['drawing', 'imported', 'playing', 'puzzle']) {
    it(`keeps all that release 0.2.0 stored of a preview that was ${name}`, () => {
      const state = JSON.parse(released(`preview-${name}.json`));
      const again = reloaded(state, released('starter.asc')).saved();
      // The import's part is tested with the import.
      delete state.tools.subject;
      assert.deepEqual({ ...again, picked: state.picked }, state);
      for (const id of ['pen', 'play']) assert.equal(again.picked.includes(id), state.picked.includes(id));
    });
  }

  it('hands over a puzzle of release 0.2.0 at each start, until the extension has taken it', () => {
    const state = JSON.parse(released('preview-puzzle.json'));
    const handed = ({ rig }) => rig.posted.filter(({ type }) => type === 'oldPuzzle');
    const page = reloaded(reloaded(state).saved());
    const { settings, puzzlePicture, tools } = state;
    const { templates, placements } = tools.arrange;
    const puzzle = { grid: settings.grid, picture: puzzlePicture, templates, placements };
    assert.deepEqual(handed(page), [{ type: 'oldPuzzle', puzzle }]);
    page.oldPuzzle.receive({ type: 'forgetOldPuzzle' });
    assert.deepEqual(handed(reloaded(page.saved())), []);
  });

  it('loses only the fields that are damaged', () => {
    const fresh = reloaded(undefined).saved();
    const pen = { points: [{ x: 1, y: 2 }], sheet: SHEET, mode: 'smooth' };
    const tools = { pen, redraw: { points: [null] }, 'soft-drag': 'wide', play: 7 };
    const damaged = {
      ...fresh,
      camera: { zoom: null },
      mirrored: 'z',
      settings: { view: 'piece', grid: {} },
      tools,
    };
    assert.deepEqual(reloaded(damaged).saved(), { ...fresh, tools: { ...fresh.tools, pen } });
    for (const other of [null, 'text', { ...damaged, version: 2 }])
      assert.deepEqual(reloaded(other).saved(), fresh);
  });
});

describe("the Puzzle view's grid", () => {
  it("takes a picture's proportions", () => {
    const gridFor = (width, height) =>
      Object.values(gridForPicture({ columns: 6, rows: 6 }, { width, height }));
    assert.deepEqual(
      [gridFor(3000, 2000), gridFor(900, 1600), gridFor(500, 500)],
      [
        [7, 5],
        [5, 9],
        [6, 6],
      ],
    );
  });
});
