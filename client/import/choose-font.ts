/** Lists the installed fonts that have a text's letters. On Windows, a file dialog cannot pick from the Fonts folder. */
import { readFile, readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { PictureWorker } from '../../import/picture-worker';
import type { TraceSettings } from '../../import/settings';
import { dialogSuffixes } from '../picture-bytes';

interface FontItem extends vscode.QuickPickItem {
  /** The file's URI. */
  readonly font?: string;
}

const SUFFIXES = ['ttf', 'otf', 'ttc', 'woff'];
const BROWSE: FontItem = { label: '$(folder-opened) A font file…', alwaysShow: true };
const BUILT_IN: FontItem = { label: 'Titan One', description: 'Built in, with Latin letters only' };

/** Undefined if the user cancels. */
export async function chooseFont(text: string): Promise<Pick<TraceSettings, 'font'> | undefined> {
  const item = await pickFont(text);
  if (item !== BROWSE) return item && { font: item.font };
  const filters = { Fonts: dialogSuffixes(SUFFIXES) };
  const chosen = await vscode.window.showOpenDialog({ title: 'Font for the Text', filters });
  return chosen && { font: chosen[0].toString() };
}

/** The list grows while the user looks at it, because reading every font takes some seconds. */
function pickFont(text: string): Promise<FontItem | undefined> {
  const pick = vscode.window.createQuickPick<FontItem>();
  const closed = new AbortController();
  const fill = async (): Promise<void> => {
    for await (const item of fontsFor(text, closed.signal)) {
      const { activeItems } = pick;
      pick.items = [...pick.items, item];
      pick.activeItems = activeItems;
    }
    pick.busy = false;
  };
  pick.title = 'Font for the Text';
  pick.placeholder = 'These fonts have all its letters. A bold one makes a sturdier piece';
  pick.items = /^[\p{Script=Latin}\P{L}]*$/u.test(text) ? [BROWSE, BUILT_IN] : [BROWSE];
  pick.busy = true;
  pick.show();
  void fill();
  return new Promise<FontItem | undefined>((resolve) => {
    pick.onDidAccept(() => resolve(pick.selectedItems.at(0)));
    pick.onDidHide(() => resolve(undefined));
  }).finally(() => {
    closed.abort();
    pick.dispose();
  });
}

async function* fontsFor(text: string, signal: AbortSignal): AsyncGenerator<FontItem> {
  const worker = new PictureWorker();
  try {
    for (const path of await installedFonts()) {
      // A font that cannot be read is not worth offering.
      const label = await readFile(path)
        .then((bytes) => worker.fontName(bytes, text))
        .catch(() => undefined);
      if (signal.aborted) return;
      if (label) yield { label, description: basename(path), font: vscode.Uri.file(path).toString() };
    }
  } finally {
    worker.dispose();
  }
}

async function installedFonts(): Promise<string[]> {
  const { WINDIR, LOCALAPPDATA } = process.env;
  const folders = [
    ...[WINDIR && join(WINDIR, 'Fonts'), LOCALAPPDATA && join(LOCALAPPDATA, 'Microsoft/Windows/Fonts')],
    ...['/System/Library/Fonts', '/Library/Fonts', join(homedir(), 'Library/Fonts')],
    ...[
      '/usr/share/fonts',
      '/usr/local/share/fonts',
      join(homedir(), '.local/share/fonts'),
      join(homedir(), '.fonts'),
    ],
  ];
  const paths: string[] = [];
  for (const folder of folders) {
    if (!folder) continue;
    const names = await readdir(folder, { recursive: true }).catch(() => []);
    const fonts = names.filter((name) =>
      SUFFIXES.some((suffix) => name.toLowerCase().endsWith(`.${suffix}`)),
    );
    paths.push(...fonts.map((name) => join(folder, name)));
  }
  return paths.sort((a, b) => basename(a).localeCompare(basename(b)));
}
