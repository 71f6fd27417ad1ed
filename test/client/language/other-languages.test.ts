import assert from 'node:assert/strict';
import {
  isSurelyTemplate,
  languageByFirstLine,
  otherLanguagesIn,
} from '../../../client/language/other-languages';

const extension = (id: string, ...languages: object[]) => ({
  id,
  packageJSON: { contributes: { languages } },
});

describe('other languages for .asc', () => {
  const extensions = [
    extension('abe.pgp', { id: 'pgp', extensions: ['.asc'], firstLine: '^-----BEGIN' }),
    extension('Zed.spice', { id: 'spice', extensions: ['.cir', '.ASC'], firstLine: '(' }),
    extension('jigwin.jigwin', { id: 'jigwin', extensions: ['.asc'] }),
    extension('other.text', { id: 'text', extensions: ['.ascii'] }, { id: 'bare' }),
    { id: 'no.contributions', packageJSON: {} },
    extension('abe.keys', { id: 'key', extensions: ['.pub.asc'] }),
  ];
  const others = otherLanguagesIn(extensions);

  it('are the other languages that claim it', () => {
    assert.deepEqual(
      others.map(({ id }) => id),
      ['pgp', 'spice'],
    );
  });

  it('get a file by its first line, else as the last', () => {
    assert.equal(languageByFirstLine(others, '-----BEGIN PGP MESSAGE-----')?.id, 'pgp');
    assert.equal(languageByFirstLine(others, 'Version 4')?.id, 'spice');
    assert.equal(languageByFirstLine([], 'Version 4'), undefined);
  });

  const texts = {
    'Jigwin piece template version 1.0': true,
    '\r\n"Jigwin piece template version 1.0",,\r\n': true,
    'Title: Cat\ncorners = 1 2 3 4\n': true,
    'Corners: rounded, as a rule\n': false,
    '= The format\n\nJigwin piece template version 1.0\nCorners: 1,2,3,4\n': false,
    '1, 0, 0\n2, 1, 0\n': false,
    '': false,
  };
  for (const [text, expected] of Object.entries(texts)) {
    it(`${expected ? 'lose' : 'keep'} ${JSON.stringify(text)}`, () =>
      assert.equal(isSurelyTemplate(text), expected));
  }
});
