import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { encode } from '../../../core/template/encoding';
import { closeAll, openFile } from '../harness/documents';
import { SQUARE } from '../harness/templates';

describe('a title beyond ASCII', () => {
  afterEach(closeAll);

  const titles = ['Café', 'Größe', 'Niño – “€5”', 'Æbleskiver på øen', 'é', 'Œuf à l’été', 'ÀÉÎÕÜ'];
  for (const charset of ['windows-1252', 'utf-8'] as const) {
    for (const [index, title] of titles.entries()) {
      it(`shows ${title} from ${charset}, and keeps every other byte through an edit`, async () => {
        const text = SQUARE.replace('Sample', title).replaceAll('\n', '\r\n');
        const bytesOf = (text: string) => Buffer.from(encode(text, { charset, marked: false }));
        const editor = await openFile(`${charset}-${index}.asc`, bytesOf(text));
        const { document } = editor;
        assert.equal(document.lineAt(1).text, `Title: ${title}`);
        await editor.edit((edit) => edit.replace(new vscode.Range(4, 3, 4, 4), '5'));
        await document.save();
        const saved = Buffer.from(await vscode.workspace.fs.readFile(document.uri));
        assert.deepEqual(saved, bytesOf(text.replace('2, 4, 0', '2, 5, 0')));
      });
    }
  }
});

/** docs/format.md says so. */
describe('the editor itself, on saving', () => {
  afterEach(closeAll);

  async function afterSaving(name: string, content: string) {
    const editor = await openFile(name, Buffer.from(content, 'latin1'));
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), ' '));
    await editor.document.save();
    return Buffer.from(await vscode.workspace.fs.readFile(editor.document.uri)).toString('latin1', 1);
  }

  it('changes the five bytes that Windows-1252 leaves undefined', async () => {
    const saved = await afterSaving('undefined.asc', SQUARE.replace('Sample', 'Café \x81\x8d\x8f\x90\x9d'));
    assert.equal(saved, SQUARE.replace('Sample', 'Café \x9d\x9d\x9d\x9d\x9d'));
  });

  it('gives all lines the commonest line end, and counts a bare CR as CRLF', async () => {
    assert.equal(await afterSaving('lf.asc', 'a\nb\nc\r\n'), 'a\nb\nc\n');
    assert.equal(await afterSaving('crlf.asc', 'a\r\nb\nc\r\n'), 'a\r\nb\r\nc\r\n');
    assert.equal(await afterSaving('cr.asc', 'a\rb\rc\r'), 'a\r\nb\r\nc\r\n');
  });
});
