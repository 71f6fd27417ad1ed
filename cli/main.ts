#!/usr/bin/env node
import { version } from '../package.json';
import { Exit, WrongCall } from './command';
import type { Command } from './command';
import { complain, stderr, stdout } from './terminal';
import { undoEscapedQuotes } from './windows-arguments';

interface Listing {
  readonly summary: string;
  /** Loaded on use, so that no command waits for another's libraries. */
  readonly load: () => Promise<Command>;
}

const COMMANDS = new Map<string, Listing>([
  ['check', { summary: 'Report the problems in templates', load: () => import('./commands/check') }],
  ['fix', { summary: 'Apply the safe fixes', load: () => import('./commands/fix') }],
  ['format', { summary: 'Line up the columns', load: () => import('./commands/format') }],
  ['new', { summary: 'Write a template to start from', load: () => import('./commands/new') }],
  [
    'render',
    {
      summary: 'Write a piece or a puzzle as a picture, a cut file or a page to play',
      load: () => import('./commands/render'),
    },
  ],
  [
    'import',
    { summary: 'Make templates from drawings or point lists', load: () => import('./commands/import') },
  ],
  [
    'install',
    { summary: "Copy templates to the game's Pieces folder", load: () => import('./commands/install') },
  ],
  ['lsp', { summary: 'Run the language server', load: () => import('./commands/lsp') }],
]);

const USAGE = 'Usage: jigwin COMMAND [OPTION]... [FILE]...';

function overview(): string {
  return [
    USAGE,
    '',
    'Makes, checks and previews fun pieces (.asc templates) for Jigsaws Galore.',
    '',
    ...Array.from(COMMANDS, ([name, { summary }]) => `  ${name.padEnd(9)}${summary}`),
    '',
    'Run "jigwin COMMAND --help" for its options, or "jigwin --version".',
    'Exit codes: 0 fine, 1 the input has errors, 2 a wrong call or a file that cannot be read or written.',
  ].join('\n');
}

function print(text: string): Exit {
  stdout.line(text);
  return Exit.fine;
}

export async function main([name = '', ...args]: string[]): Promise<Exit> {
  const command = await COMMANDS.get(name)?.load();
  const flags = [name, ...(args.includes('--') ? args.slice(0, args.indexOf('--')) : args)];
  if (flags.includes('--version') || name === '-v') return print(version);
  if (flags.includes('--help') || flags.includes('-h')) return print(command?.help ?? overview());
  if (name === 'help') return main([...args.slice(0, 1), '--help']);
  try {
    if (!command) throw new WrongCall(name ? `There is no command "${name}".` : 'A command is needed.');
    return await command.run(args);
  } catch (error) {
    const exit = complain(error);
    if (error instanceof WrongCall) stderr.line(command?.help.split('\n\n')[0] ?? overview());
    return exit;
  }
}

// The tests also load the bundle, and call `main` without starting a process.
if (require.main === module) {
  const given = process.argv.slice(2);
  void main(process.platform === 'win32' ? undoEscapedQuotes(given) : given).then(
    (exit) => (process.exitCode = exit),
  );
}
