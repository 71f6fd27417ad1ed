import assert from 'node:assert/strict';
import { contactSheetSvg } from '../../../core/puzzle/contact-sheet';

describe('a contact sheet', () => {
  const captionOf = (title) => {
    const svg = contactSheetSvg('Pieces', [{ title, author: null, outline: null, fault: null }]);
    const [, attributes, text] = /<text ([^>]*bold[^>]*)>(.*?)<\/text>/.exec(svg);
    return { text, length: Number(/textLength="(\d+)"/.exec(attributes)?.[1]) };
  };

  it('cuts a title short by its width, and holds it to its column in any font', () => {
    assert.deepEqual(captionOf('Cat'), { text: 'Cat', length: NaN });
    assert.equal(captionOf('little illicit lilies in silt').text, 'little illicit lilies in silt');
    for (const letter of ['W', '猫', '👨‍👩‍👧']) {
      const { text, length } = captionOf(letter.repeat(20));
      assert.match(text, new RegExp(`^(${letter}){9,12}…$`));
      assert.ok(length <= 158);
    }
  });
});
