/** The templates that share a preview's puzzle with its own. */
import * as vscode from 'vscode';
import { hasErrors } from '../../core/check/check';
import { vertexCount } from '../../core/geometry/polygon';
import type { OtherTemplate, PageMessage } from '../../pages/preview/messages';
import { baseName, folderOf, isAscFile, isSameUri, openDocumentAt } from '../file-names';
import { notify } from '../notify';
import { checkStored, readStored } from '../stored-template';
import { openTab } from '../tabs';
import type { Preview } from './preview';
import type { Previews } from './previews';

/** Of the other templates together. The page keeps their outlines in its saved state. */
const MOST_VERTICES = 50_000;
/** As many as fit on the largest grid, beside the preview's own. */
const MOST_TEMPLATES = 99;

interface Faulty {
  readonly name: string;
  readonly fault: string;
  readonly isForeign?: boolean;
}

export function registerOtherTemplates(previews: Previews): vscode.Disposable {
  return previews.onDidOpen((preview) => {
    const listeners = vscode.Disposable.from(
      preview.panel.webview.onDidReceiveMessage(async ({ type }: PageMessage) => {
        if (type === 'chooseTemplates') await chooseFromFolder(preview);
      }),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => follow(preview, uri)),
    );
    preview.panel.onDidDispose(() => void listeners.dispose());
  });
}

/** Shows a puzzle of these templates in the preview of the first. Faulty ones are named, and left out. */
export async function makePuzzle(previews: Previews, uris: readonly vscode.Uri[]): Promise<void> {
  const templates = withoutFaulty(await Promise.all(uris.map(readTemplate)));
  const [own, ...others] = templates;
  if (templates.length === 0 || !areFewEnough(others)) return;
  const uri = vscode.Uri.parse(own.uri);
  const column = vscode.window.tabGroups.activeTabGroup.viewColumn;
  await openTab({ uri, kind: 'preview', column, isVisible: true });
  const document = openDocumentAt(uri);
  const preview = document && previews.of(document);
  if (!preview) return;
  if (!preview.shown) await firstView(preview);
  preview.post({ type: 'otherTemplates', templates: others });
}

async function chooseFromFolder(preview: Preview): Promise<void> {
  const own = preview.document.uri;
  const present = preview.shown?.settings.otherTemplates ?? [];
  const entries = await vscode.workspace.fs.readDirectory(folderOf(own)).then(undefined, () => []);
  const siblings = entries
    .map(([name]) => vscode.Uri.joinPath(folderOf(own), name))
    .filter((uri) => isAscFile(uri) && !isSameUri(uri, own));
  const read = (await Promise.all(siblings.map(readTemplate))).filter((one) => !('isForeign' in one));
  const found = withoutFaulty(read);
  const offered = [...found, ...present.filter(({ uri }) => !found.some((other) => other.uri === uri))];
  if (offered.length === 0) {
    if (read.length === 0)
      void notify.info('This folder has no other template. The gallery can make a puzzle of any.');
    return;
  }
  const picked = await vscode.window.showQuickPick(
    offered.map((template) => ({
      label: template.name ?? '',
      description: template.title ?? undefined,
      picked: present.length === 0 || present.some(({ uri }) => uri === template.uri),
      template,
    })),
    { canPickMany: true, title: 'Fun Pieces for This Puzzle', matchOnDescription: true },
  );
  const templates = picked?.map(({ template }) => template);
  if (templates && areFewEnough(templates)) preview.post({ type: 'otherTemplates', templates });
}

/** One that has turned faulty keeps its last good outline. */
async function follow(preview: Preview, uri: vscode.Uri): Promise<void> {
  if (!preview.shown?.settings.otherTemplates?.some((other) => other.uri === uri.toString())) return;
  const template = await readTemplate(uri);
  if (!('fault' in template)) preview.post({ type: 'otherTemplateChanged', template });
  else
    void notify.warning(`The puzzle keeps the old outline of ${template.name}, since it ${template.fault}.`);
}

async function readTemplate(uri: vscode.Uri): Promise<OtherTemplate | Faulty> {
  const name = baseName(uri);
  const bytes = await readStored(uri).catch(() => undefined);
  if (!bytes) return { name, fault: 'cannot be read' };
  const report = checkStored(uri, bytes);
  const { foreign, guess, outline, template } = report;
  if (foreign) return { name, fault: 'is not a piece template', isForeign: true };
  if (hasErrors(report) || !outline?.corners) return { name, fault: 'has errors' };
  if (guess) return { name, fault: 'can be read in more than one way' };
  const { Title, Author } = template.keys;
  return { ...outline, uri: uri.toString(), name, title: Title?.text, author: Author?.text };
}

function withoutFaulty(read: readonly (OtherTemplate | Faulty)[]): OtherTemplate[] {
  const faults = read.filter((one) => 'fault' in one).map(({ name, fault }) => `${name} ${fault}`);
  if (faults.length > 0) void notify.warning(`Left out of the puzzle: ${faults.join('; ')}.`);
  return read.filter((one) => 'points' in one);
}

function areFewEnough(templates: readonly OtherTemplate[]): boolean {
  const vertices = templates.reduce((sum, { points }) => sum + vertexCount(points), 0);
  if (templates.length <= MOST_TEMPLATES && vertices <= MOST_VERTICES) return true;
  const most = `${MOST_TEMPLATES} other templates, with ${MOST_VERTICES.toLocaleString('en')} vertices together`;
  void notify.error(`A preview’s puzzle takes at most ${most}. Choose fewer, or simplify them.`);
  return false;
}

/** A page reports its view as soon as it can take messages. */
function firstView(preview: Preview): Promise<void> {
  return new Promise((resolve) => {
    const listener = preview.panel.webview.onDidReceiveMessage(({ type }: PageMessage) => {
      if (type !== 'view') return;
      listener.dispose();
      resolve();
    });
  });
}
