import { createRequire } from 'node:module';
import { Exit, WrongCall, parseArguments } from '../command';

export const help = `Usage: jigwin lsp --stdio

Runs the language server for any editor that speaks the Language Server Protocol.

  --stdio                Talk over standard input and output, which is the only way
  --clientProcessId PID  End when this process does`;

export function run(args: string[]): Promise<Exit> {
  // The library reads both options from the process itself.
  const { positionals } = parseArguments(args, {
    stdio: { type: 'boolean' },
    clientProcessId: { type: 'string' },
  });
  if (positionals.length) throw new WrongCall('The server takes no files: the editor sends them.');
  // A bundle of its own, since every other command would wait for it to be parsed.
  createRequire(__filename)('./language-server.js');
  return Promise.resolve(Exit.fine);
}
