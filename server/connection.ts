/** The connection over stdio, which can send on a worker's JSON without reading it. */
import { randomUUID } from 'node:crypto';
import { StreamMessageWriter, createConnection } from 'vscode-languageserver/node';
import type { Connection, Message } from 'vscode-languageserver/node';

/** What `JSON.stringify` writes where encoded JSON belongs. No text of a user's can hold it. */
const PLACEHOLDER = randomUUID();

/** The encoded values of the message that is being written, in order. */
const encodedParts: Uint8Array[] = [];

/**
 * Stands in a message for a value that is JSON in UTF-8 already, and is good for nothing else.
 * Parsing and writing a large file's edits again would hold up every other answer.
 */
export function encodedValue(json: Uint8Array): unknown {
  return {
    toJSON: (): string => {
      encodedParts.push(json);
      return PLACEHOLDER;
    },
  };
}

function encode(message: Message): Promise<Uint8Array> {
  const [first, ...rest] = JSON.stringify(message).split(`"${PLACEHOLDER}"`);
  const parts = encodedParts.splice(0).flatMap((json, index) => [json, Buffer.from(rest[index])]);
  const head = Buffer.from(first);
  return Promise.resolve(parts.length ? Buffer.concat([head, ...parts]) : head);
}

export function connectToStdio(): Connection {
  const contentTypeEncoder = { name: 'application/json', encode };
  // Given the input as a stream, the library ends the process with it. Its types lack that mixture.
  const writer: unknown = new StreamMessageWriter(process.stdout, { contentTypeEncoder });
  return createConnection(process.stdin, writer as NodeJS.WritableStream);
}
