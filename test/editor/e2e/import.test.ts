import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDLESS_SVG, boxFont, jpeg, paint, svg } from '../../import/samples';
import { useEditor } from '../harness/editor';
import { ImportDriver, templatesIn, verticesIn } from '../harness/importing';
import { becomes, eventually } from '../harness/until';

const RED_DISC = '<circle cx="10" cy="10" r="8" fill="red"/>';
const HOUSES = ['plain.avif', 'plain.gif', 'plain.svgz', 'plain.tiff', 'plain.webp', 'loose-lines.dxf'];
const input = (name) => readFileSync(join(__dirname, '../../inputs', name));

function extent(vertices, axis) {
  const values = vertices.map((vertex) => vertex[axis]);
  return [Math.min(...values), Math.max(...values)].map(Math.round);
}

function area(vertices) {
  const cross = (a, b) => a.x * b.y - b.x * a.y;
  return Math.abs(vertices.reduce((sum, vertex, i) => sum + cross(vertices.at(i - 1), vertex), 0)) / 2;
}

describe('Import Drawing', () => {
  const editor = useEditor({
    settings: { 'jigwin.author': 'Ann' },
    files: {
      'red_disc.svg': svg(RED_DISC),
      'kept.svg': svg(RED_DISC),
      'kept.asc': 'mine',
      'bars.svg': svg('<path d="M2 2h16v6H2zM2 11h16v7H2z"/>'),
      'photo.jpg': jpeg(
        paint(200, 150, (x, y) => (Math.hypot(x - 100, y - 75) < 50 ? [0, 0, 0] : [230, 230, 220])),
      ),
      'points.csv': 'x;y\n0;0\n4,5;0\n4,5;3\n0;3\n',
      'endless.svg': ENDLESS_SVG,
      'words.svg': svg('<text>Tom</text>'),
      'ring.svg': svg('<path fill-rule="evenodd" d="M2 2h16v16H2zM6 6h8v8H6z"/>'),
      'dumbbell.svg': svg(
        '<path d="M0 10h40v40H0zM60 10h40v40H60zM39 29.5h22v1H39z"/>',
        'viewBox="-5 0 110 60"',
      ),
      'sheet.svg': svg('<path d="M5 5h20v20H5zM65 5h30v20H65zM5 65h20v30H5z"/>', 'viewBox="0 0 100 100"'),
      'box.otf': boxFont(200),
      ...Object.fromEntries(HOUSES.map((name) => [name, input(name)])),
    },
  });
  const preview = new ImportDriver(editor);
  const slider = (name) => preview.slider(name);
  const rowCount = (name) => preview.rowCount(name);
  const undo = () => editor.page.keyboard.press('ControlOrMeta+z');
  const dialogButton = (name) => editor.dialogButton(name);
  const importAndWait = (name, content) => preview.import(name, content);

  it('opens a clean template beside its drawing, with the drawing behind it', async () => {
    await editor.chooseInExplorer('red_disc.svg', 'Import Drawing');
    await slider('Detail').waitFor();
    assert.match(
      await editor.text('red_disc.asc'),
      /^Jigwin piece.*\r\nTitle: Red Disc\r\nAuthor: Ann\r\nCorners: 1,/,
    );
    assert.equal(preview.stored('red_disc.asc'), await editor.text('red_disc.asc'));
    await eventually(async () => {
      const [red, green] = await editor
        .preview()
        .locator('canvas')
        .first()
        .evaluate((canvas) => [
          ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
        ]);
      assert.ok(red > green + 40, `red ${red}, green ${green}`);
    });
  });

  it('makes each change of a control one undo step, which the controls follow', async () => {
    await importAndWait('steps.svg', svg(RED_DISC));
    const original = await editor.text('steps.asc');
    for (const vertices of [12, 6]) {
      await slider('Detail').fill(String(vertices));
      await becomes(() => rowCount('steps.asc'), vertices);
    }
    await undo();
    await becomes(() => rowCount('steps.asc'), 12);
    await becomes(() => slider('Detail').inputValue(), '12');
    await undo();
    await becomes(() => editor.text('steps.asc'), original);
    await becomes(() => slider('Detail').inputValue(), '200');
  });

  it('says what was left out, and joins it on request', async () => {
    await importAndWait('bars.svg');
    await editor.notification(/Left out 1 part/).waitFor();
    await slider('Joining').fill('25');
    await eventually(async () => assert.match(await editor.text('bars.asc'), /^1, +2\.0+, +2\.0+\r$/m));
  });

  it('asks before it replaces an outline edited by hand, and keeps the metadata', async () => {
    await importAndWait('edited_disc.svg', svg(RED_DISC));
    await editor.evaluate(async ({ workspace, Position, WorkspaceEdit }) => {
      const { uri } = workspace.textDocuments.find(({ fileName }) => fileName.endsWith('edited_disc.asc'));
      const edit = new WorkspaceEdit();
      edit.insert(uri, new Position(1, 7), 'Big ');
      edit.insert(uri, new Position(4, 0), 'A note under the corners\r\n');
      edit.insert(uri, new Position(5, 999), '1');
      await workspace.applyEdit(edit);
    });
    const edited = await editor.text('edited_disc.asc');
    await slider('Detail').fill('8');
    await dialogButton('Cancel').click();
    await becomes(() => slider('Detail').inputValue(), '200');
    assert.equal(await editor.text('edited_disc.asc'), edited);

    await slider('Detail').fill('8');
    await dialogButton('Trace Again').click();
    await becomes(() => rowCount('edited_disc.asc'), 8);
    assert.match(await editor.text('edited_disc.asc'), /Title: Big Edited Disc.*A note under the corners/s);
  });

  it('saves beside the drawing under a free name, and keeps its controls', async () => {
    await importAndWait('kept.svg');
    assert.equal(preview.stored('kept-2.asc'), await editor.text('kept-2.asc'));
    assert.equal(preview.stored('kept.asc'), 'mine');
    await slider('Detail').fill('8');
    await becomes(() => rowCount('kept-2.asc'), 8);
  });

  it('keeps the outline when a threshold leaves no ink', async () => {
    await importAndWait('photo.jpg');
    const [text, threshold] = [await editor.text('photo.asc'), await slider('Threshold').inputValue()];
    await slider('Threshold').fill('99');
    await editor.notification(/threshold of 99%/).waitFor();
    await becomes(() => slider('Threshold').inputValue(), threshold);
    assert.equal(await editor.text('photo.asc'), text);
  });

  it('imports a point list from the palette, and turns it over on request', async () => {
    await editor.runCommand('Jigwin: Import Drawing');
    await editor.answerFileDialog(join(editor.folder, 'points.csv'));
    await eventually(async () => assert.match(await editor.text('points.asc'), /^3, +4\.5, +3\.0\r$/m));
    await preview.checkbox('y grows upward').check();
    await becomes(async () => extent(await preview.vertices('points.asc'), 'y'), [-3, 0]);
    assert.equal(await preview.frame.getByRole('slider', { name: /Joining|Threshold/ }).count(), 0);
    await undo();
    await becomes(async () => extent(await preview.vertices('points.asc'), 'y'), [0, 3]);
    await becomes(() => preview.checkbox('y grows upward').isChecked(), false);
  });

  it('follows a slider while it is held, and changes the text once it is let go', async () => {
    await importAndWait('held.svg', svg(RED_DISC));
    const original = await editor.text('held.asc');
    const { x, y, width, height } = await slider('Detail').boundingBox();
    const at = (share) => ({ x: x + share * width, y: y + height / 2 });
    await preview.pull(at(0.5), at(0.3));
    const round = await preview.picture();
    await editor.page.mouse.move(at(-0.1).x, at(0).y, { steps: 5 });
    await eventually(async () => assert.notEqual(await preview.picture(), round));
    assert.equal(await editor.text('held.asc'), original);
    await editor.page.mouse.up();
    await becomes(() => rowCount('held.asc'), 4);
    await undo();
    await becomes(() => editor.text('held.asc'), original);
  });

  it('opens holes, as one undo step', async () => {
    await importAndWait('ring.svg');
    const original = await editor.text('ring.asc');
    await preview.checkbox('Open holes').check();
    await eventually(async () => {
      const covered = area(await preview.vertices('ring.asc'));
      assert.ok(covered > 180 && covered < 16 * 16 - 8 * 8, `The area is ${covered}.`);
    });
    await undo();
    await becomes(() => editor.text('ring.asc'), original);
    await becomes(() => preview.checkbox('Open holes').isChecked(), false);
  });

  it('thickens a thin neck', async () => {
    await importAndWait('dumbbell.svg');
    await slider('Joining').fill('0');
    await slider('Min. width').fill('8');
    await eventually(async () => {
      const neck = (await preview.vertices('dumbbell.asc')).filter(
        ({ x, y }) => x > 39 && x < 61 && y > 15 && y < 45,
      );
      const narrowest = Math.min(...neck.map(({ y }) => 2 * Math.abs(y - 30)));
      assert.ok(neck.length > 0 && narrowest > 4, `The neck is ${narrowest} wide.`);
    });
  });

  it('takes a sheet apart in reading order, and traces each piece again by itself', async () => {
    await preview.start('sheet.svg');
    await editor.notification('a sheet of 3 drawings').getByText('One Piece for Each Drawing').click();
    await editor.notification('sheet.svg gave 3 pieces, sheet-1.asc to sheet-3.asc').waitFor();
    await preview.reopen('sheet-1.asc');
    const boxOf = (vertices) => [...extent(vertices, 'x'), ...extent(vertices, 'y')];
    assert.deepEqual(
      [1, 2, 3].map((n) => boxOf(verticesIn(preview.stored(`sheet-${n}.asc`)))),
      [
        [5, 25, 5, 25],
        [65, 95, 5, 25],
        [5, 25, 65, 95],
      ],
    );
    await slider('Threshold').fill('20');
    await preview.frame.locator('[aria-busy=true]').waitFor({ state: 'hidden' });
    assert.deepEqual(boxOf(await preview.vertices('sheet-1.asc')), [5, 25, 5, 25]);
  });

  it('makes a piece of a word, whose holes can be filled', async () => {
    await editor.runCommand('Jigwin: New Piece from Text');
    await editor.page.getByPlaceholder('A name, a short word').waitFor();
    await editor.answer('Zoë 8');
    await becomes(() => preview.checkbox('Open holes').isChecked(), true);
    assert.match(await editor.text('Zoë 8.asc'), /^Title: Zoë 8\r\nAuthor: Ann\r$/m);
    const open = area(await preview.vertices('Zoë 8.asc'));
    await preview.checkbox('Open holes').uncheck();
    await eventually(async () => assert.ok(area(await preview.vertices('Zoë 8.asc')) > open));
  });

  it('offers the installed fonts that have the letters, and any font file, as one undo step', async () => {
    await editor.execute('jigwin.newPieceFromText', 'Маша');
    await editor.notification('lacks "М"').getByText('Choose a Font…').click();
    await editor.page
      .locator('.quick-input-list')
      .getByText(/\.ttf$/)
      .first()
      .click();
    await slider('Detail').waitFor();
    assert.match(await editor.text('Маша.asc'), /^Title: Маша\r$/m);
    await editor.closeAll();

    await editor.execute('jigwin.newPieceFromText', 'I');
    await preview.button('Font…').click();
    const original = await editor.text('I.asc');
    await editor.pick('A font file…');
    await editor.answerFileDialog(join(editor.folder, 'box.otf'));
    await eventually(async () => assert.notEqual(await editor.text('I.asc'), original));
    await editor.execute('undo');
    await becomes(() => editor.text('I.asc'), original);
  });

  it('splits a list of two rings, and can return to all the points of a long one', async () => {
    const ring = (count, left) =>
      Array.from({ length: count + 1 }, (_, i) => {
        const angle = (2 * Math.PI * (i % count)) / count;
        return `${(left + 900 * Math.cos(angle)).toFixed(3)},${(900 * Math.sin(angle)).toFixed(3)}\n`;
      }).join('');
    writeFileSync(join(editor.folder, 'rings.csv'), ring(1200, 0) + ring(8, 3000));
    await preview.start('rings.csv');
    await editor.notification('holds 2 outlines').getByText('One Piece for Each Drawing').click();
    await slider('Detail').fill('50');
    await becomes(() => rowCount('rings-1.asc'), 50);
    await editor.execute('workbench.action.files.saveAll');
    await preview.reopen('rings-1.asc');
    await becomes(() => slider('Detail').inputValue(), '50');
    await slider('Detail').press('End');
    await becomes(() => rowCount('rings-1.asc'), 1200);
  });

  it('keeps the controls of every piece when a sheet of 60 is split', async () => {
    await importAndWait('earlier.svg', svg(RED_DISC));
    const squares = Array.from(
      { length: 60 },
      (_, i) => `M${5 + 20 * (i % 10)} ${5 + 20 * Math.floor(i / 10)}h9v9h-9z`,
    );
    writeFileSync(
      join(editor.folder, 'many.svg'),
      svg(`<path d="${squares.join('')}"/>`, 'viewBox="0 0 200 120"'),
    );
    await preview.start('many.svg', 'jigwin.splitDrawing');
    await editor.notification('gave 60 pieces').waitFor();
    for (const name of ['earlier.asc', 'many-1.asc', 'many-60.asc']) await preview.reopen(name);
  });

  it('reads a drawing again when it changes, and waits for one that is missing', async () => {
    const [path, away] = ['live.svg', 'away.svg'].map((name) => join(editor.folder, name));
    await importAndWait('live.svg', svg(RED_DISC));
    writeFileSync(path, svg('<rect x="2" y="2" width="8" height="6"/>'));
    await preview.button('Trace Again').click();
    await becomes(() => rowCount('live.asc'), 4);
    await preview.button('Trace Again').waitFor({ state: 'hidden' });
    await editor.execute('workbench.action.files.saveAll');

    renameSync(path, away);
    await preview.frame.getByText('live.svg is missing').waitFor();
    await editor.closeAll();
    await preview.open('live.asc');
    await preview.frame.getByText('live.svg is missing').waitFor();
    renameSync(away, path);
    await slider('Detail').waitFor();
  });

  it('imports several files of any format at once', async () => {
    await editor.evaluate(({ commands, workspace, Uri }, names) => {
      const files = names.map((name) => Uri.joinPath(workspace.workspaceFolders[0].uri, name));
      return commands.executeCommand('jigwin.importDrawing', files[0], files);
    }, HOUSES);
    const drafts = templatesIn(editor).filter((name) => /^(plain|loose)/.test(name));
    assert.equal(drafts.length, HOUSES.length);
    const fullness = drafts.map((name) => {
      const vertices = verticesIn(preview.stored(name));
      const [[left, right], [top, bottom]] = [extent(vertices, 'x'), extent(vertices, 'y')];
      return area(vertices) / (right - left) / (bottom - top);
    });
    assert.ok(
      Math.max(...fullness) < 0.9 && Math.max(...fullness) - Math.min(...fullness) < 0.05,
      `${fullness}`,
    );
  });

  it("shows a picture that no browser reads, behind the pen and as the puzzle's", async () => {
    await preview.open('blank.asc', '');
    await preview.button('Trace a picture…').click();
    await editor.answerFileDialog(join(editor.folder, 'plain.tiff'));
    await slider('Opacity').waitFor();
    await editor.closeAll();
    await importAndWait('puzzled.svg', svg(RED_DISC));
    await preview.button('Puzzle').click();
    await preview.button('Picture…').click();
    await editor.answerFileDialog(join(editor.folder, 'plain.tiff'));
    await preview.frame.getByText('plain.tiff').waitFor();
  });

  it('names the cause of a refusal', async () => {
    await preview.start('words.svg');
    await editor.notification(/Cannot import words\.svg.*Live text/).waitFor();
  });

  it('shows progress for long work, which can be cancelled', async () => {
    await preview.start('endless.svg');
    const progress = editor.notification('Importing endless.svg');
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'hidden' });
    await assert.rejects(editor.text('endless.asc'), /not an open document/);
    assert.ok(!existsSync(join(editor.folder, 'endless.asc')));
  });
});
