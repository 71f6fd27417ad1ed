import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';

export const ROOT = join(__dirname, '..');
export const VSIX = join(ROOT, 'jigwin.vsix');

/** Packs what is in dist/. All dependencies are bundled there. */
export async function packageVsix(): Promise<void> {
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}

if (require.main === module) void packageVsix();
