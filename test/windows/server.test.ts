import assert from 'node:assert/strict';
import STAR from '../../examples/star.asc';
import { useClient } from '../server/client';

describe('the packaged language server, on Windows', () => {
  const client = useClient();

  it('finds a mistake, and fixes it', async () => {
    const document = client().open(STAR.replace(/\n *2,/, '\n2‸2,'));
    assert.deepEqual(
      (await document.diagnostics()).map(({ code }) => code),
      ['id-sequence'],
    );
    const [action] = await document.actions(['source.fixAll']);
    const { edit } = await client().connection.sendRequest('codeAction/resolve', action);
    assert.equal(document.after(edit), STAR);
  });

  it('formats a template that is long enough to need its worker', async () => {
    const count = 8000;
    const rows = Array.from({ length: count }, (_, i) => {
      const angle = (2 * Math.PI * i) / count;
      return `${i + 1},${(1e4 * Math.cos(angle)).toFixed(3)},${(1e4 * Math.sin(angle)).toFixed(3)}`;
    });
    const document = client().open(['Corners: 5001,7001,1001,3001', ...rows, ''].join('\r\n'));
    assert.ok((await document.ask('formatting', { options: { tabSize: 4, insertSpaces: true } })).length > 0);
    assert.deepEqual(client().logged, []);
  });
});
