import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Editor } from './editor';
import { PreviewDriver } from './preview';
import { write } from './workbench';

/** Imports the folder's drawings, and works the controls of the preview that opens. */
export class ImportDriver extends PreviewDriver {
  /** Without waiting for the command, which may be waiting for the user. */
  async start(name: string, command = 'jigwin.importDrawing') {
    await this.editor.evaluate(
      ({ commands, workspace, Uri }, { name, command }) =>
        void commands.executeCommand(command, Uri.joinPath(workspace.workspaceFolders![0].uri, name)),
      { name, command },
    );
  }

  /** Writes the drawing first, if content is given. */
  async import(name: string, content?: string | Uint8Array) {
    if (content !== undefined) write(join(this.editor.folder, name), content);
    await this.start(name);
    await this.slider('Detail').waitFor();
  }

  /** Closes every tab, and opens a template's preview with its import controls. */
  async reopen(name: string) {
    await this.editor.closeAll();
    await this.open(name);
    await this.slider('Detail').waitFor();
  }

  slider(name: string) {
    return this.frame.getByRole('slider', { name });
  }

  checkbox(name: string) {
    return this.frame.getByRole('checkbox', { name });
  }

  /** The vertices of an open template, saved or not. */
  async vertices(name?: string) {
    return verticesIn(await this.editor.text(name));
  }

  async rowCount(name?: string) {
    return (await this.vertices(name)).length;
  }

  stored(name: string) {
    return readFileSync(join(this.editor.folder, name), 'utf8');
  }
}

export function verticesIn(text: string) {
  return Array.from(text.matchAll(/^\d+, *(\S+), *(\S+)/gm), ([, x, y]) => ({ x: +x, y: +y }));
}

export function templatesIn({ folder }: Editor) {
  return readdirSync(folder).filter((name) => name.endsWith('.asc'));
}
