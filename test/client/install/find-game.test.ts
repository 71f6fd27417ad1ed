import assert from 'node:assert/strict';
import { join } from 'node:path';
import { findPiecesFolders } from '../../../client/install/find-game';
import { folderWith } from '../../cli/jigwin';

describe("finding the game's Pieces folder", () => {
  it('takes those beside jigwin.exe, in any letter case, and no other', async () => {
    const drive = folderWith({
      'Program Files (x86)/Maker/Jigsaws [7]/JIGWIN.EXE': '',
      'Program Files (x86)/Maker/Jigsaws [7]/PIECES/star.asc': '',
      'Program Files (x86)/Maker/Jigsaws [7]/Pieces old/star.asc': '',
      'Program Files/Chess/Pieces/king.png': '',
      'Games/Unfinished/jigwin.exe': '',
      'Jigsaws/jigwin.exe': '',
      'Jigsaws/Pieces/star.asc': '',
    });
    assert.deepEqual(await findPiecesFolders({ SystemDrive: drive }), [
      join(drive, 'Program Files (x86)/Maker/Jigsaws [7]/PIECES'),
      join(drive, 'Jigsaws/Pieces'),
    ]);
  });
});
