import assert from 'node:assert/strict';
import { once } from 'node:events';
import { CancellationTokenSource } from 'vscode-languageserver';
import cases from '../core/check/cases.json';
import { sample, withRows } from '../templates';
import { Client, useClient } from './client';

const PUBLISH = 'textDocument/publishDiagnostics';
const FAULTY = sample({ 5: '22, 0.5, -0.25' });
const CROSSED = withRows(['1,0,0', '2,1,1', '3,1,0', '4,0,1'], '1,2,3,4');

describe('the server, for a client that pulls', () => {
  const client = useClient();

  it('gives every example its problems', async () => {
    for (const { name, text, expect } of cases) {
      const codes = (await client().open(text).diagnostics()).map(({ code }) => code);
      assert.deepEqual(
        new Set(codes),
        new Set(Object.keys(expect).filter((code) => code !== 'encoding')),
        name,
      );
    }
  });

  it('follows incremental changes', async () => {
    const document = client().open(sample({ 2: 'Title: 😀 cat' }, '\r\n'));
    document.replace('😀 cat', 'cat');
    document.replace('2, 0.5', '22, 0.5');
    const range = { start: { line: 4, character: 0 }, end: { line: 4, character: 2 } };
    const message = 'Id 22 follows 1. Ids must run 1, 2, 3… Should it be 2?';
    assert.deepEqual(await document.diagnostics(), [
      { range, severity: 1, code: 'id-sequence', source: 'jigwin', message },
    ]);
    document.change({ range, text: '2' });
    assert.deepEqual(await document.diagnostics(), []);
  });

  it('points to the other edge of a crossing', async () => {
    const document = client().open(CROSSED);
    const [{ relatedInformation }] = await document.diagnostics();
    assert.equal(document.textAt(relatedInformation[0].location.range), '3,1,0\n4,0,1');
  });

  it('takes a new level at once, and asks the client to pull again', async () => {
    const document = client().open(FAULTY.replace('Title', 'title'));
    const levels = async () =>
      (await document.diagnostics()).map(({ code, severity }) => `${code} ${severity}`);
    assert.deepEqual(await levels(), ['id-sequence 1', 'key-spelling 2']);
    client().settings = {
      rules: { 'id-sequence': 'info', 'key-spelling': 'error', nonsense: 'off', signature: 7 },
    };
    const refresh = client().next('workspace/diagnostic/refresh');
    await client().connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    await refresh;
    assert.deepEqual(await levels(), ['key-spelling 2', 'id-sequence 3']);
  });

  it('has nothing to say of a closed document', async () => {
    const document = client().open(FAULTY);
    document.close();
    assert.deepEqual([await document.diagnostics(), await document.ask('hover')], [[], null]);
  });

  it('drops a request that is cancelled while it waits', async () => {
    const source = new CancellationTokenSource();
    // The answer has to wait for this new document's settings, and so for the cancellation.
    const answer = client().open(FAULTY).ask('diagnostic', {}, source.token);
    source.cancel();
    await assert.rejects(answer, { code: -32800 });
  });
});

describe('the server, for a client that cannot pull', () => {
  const client = useClient({});
  const published = (document) =>
    client().next(
      PUBLISH,
      ({ uri, version = document.version }) => uri === document.uri && version === document.version,
    );

  it('pushes on opening and changing, and clears on closing', async () => {
    assert.equal(client().capabilities.diagnosticProvider, undefined);
    const document = client().open(sample());
    assert.deepEqual((await published(document)).diagnostics, []);
    document.change({ text: CROSSED });
    const [crossing] = (await published(document)).diagnostics;
    assert.deepEqual([crossing.code, crossing.relatedInformation], ['self-intersection', undefined]);
    document.close();
    assert.deepEqual((await published(document)).diagnostics, []);
  });

  it('takes the settings that it is sent', async () => {
    const document = client().open(FAULTY);
    await published(document);
    const settings = { jigwin: { rules: { 'id-sequence': 'off' } } };
    void client().connection.sendNotification('workspace/didChangeConfiguration', { settings });
    assert.deepEqual((await published(document)).diagnostics, []);
  });
});

describe("the server's process", () => {
  it('takes initialize first and once, and only requests that it knows', async () => {
    const client = new Client();
    await assert.rejects(client.open(sample()).ask('hover'), { code: -32002 });
    await client.initialize();
    await assert.rejects(client.initialize(), { code: -32600 });
    await assert.rejects(client.open(sample()).ask('rename'), { code: -32601 });
    await client.stop();
  });

  it('refuses work after shutdown, and then exits 0', async () => {
    const client = await new Client().initialize();
    const document = client.open(sample());
    await document.diagnostics();
    await client.connection.sendRequest('shutdown');
    await assert.rejects(document.ask('hover'), { code: -32600 });
    await assert.rejects(client.connection.sendRequest('jigwin/edit', { uri: document.uri }), {
      code: -32600,
    });
    await assert.rejects(client.connection.sendRequest('shutdown'), { code: -32600 });
    assert.equal(await client.exit(), 0);
  });

  it('ends when its editor goes away', async () => {
    const { process: server } = await new Client().initialize();
    server.stdin.end();
    assert.deepEqual(await once(server, 'exit'), [1, null]);
  });
});
