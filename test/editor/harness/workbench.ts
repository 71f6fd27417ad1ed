import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { CodeServer, QUIET_SETTINGS, findCodeServer, windowAddress } from '../../../scripts/code-server';
import { launchChromium } from './browser';
import { Probe } from './probe';
import { TIMEOUT_MS } from './until';

export const TEST_SETTINGS = {
  ...QUIET_SETTINGS,
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'window.dialogStyle': 'custom',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.editor.enablePreview': false,
  // A webview takes the focus a moment after it opens, which would close the palette under a test.
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export interface WorkbenchOptions {
  /** The folder's files, by relative path. */
  files?: Record<string, string | Uint8Array>;
  /** User settings. */
  settings?: Record<string, unknown>;
  /** Folders of test/editor/extensions to install. */
  extensions?: string[];
  /** Opens the folder in Restricted Mode. */
  untrusted?: boolean;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
}

/** code-server on a temporary folder, and a blank Chromium page to show it in. */
export interface Workbench {
  page: Page;
  folder: string;
  /** The user's home folder, which holds `folder`. */
  home: string;
  probe: Probe;
  address(payload?: Record<string, string>): string;
  stop(): Promise<void>;
}

export async function startWorkbench(options: WorkbenchOptions, vsix?: string): Promise<Workbench> {
  const program = findCodeServer(process.env.CODE_SERVER_VERSION);
  if (!program) throw new Error('These tests need code-server on the PATH, or micromamba to install it.');
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'jigwin-')));
  const folder = join(home, 'pieces');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(options.files ?? {})) write(join(folder, name), content);

  const codeServer = new CodeServer(program, home);
  write(codeServer.settingsFile, JSON.stringify({ ...TEST_SETTINGS, ...options.settings }));
  // The editor lists the folders that it finds here before its first install.
  for (const name of options.extensions ?? []) {
    cpSync(join(__dirname, '..', 'extensions', name), join(home, 'extensions', name), { recursive: true });
  }
  if (vsix) await codeServer.install(vsix);

  const browser = await launchChromium();
  const probe = new Probe(join(home, 'probe'));
  const args = ['--auth', 'none', ...(options.untrusted ? [] : ['--disable-workspace-trust'])];
  const server = await codeServer.start(args, { JIGWIN_PROBE: probe.path, HOME: home });
  const { viewport = { width: 1280, height: 800 }, deviceScaleFactor } = options;
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  page.setDefaultTimeout(TIMEOUT_MS);
  // tsx wraps each named function in a call to __name, in those that tests send to the page too.
  await page.addInitScript('globalThis.__name = (value) => value');

  return {
    page,
    folder,
    home,
    probe,
    address: (payload) => windowAddress(server.origin, folder, payload),
    async stop() {
      await browser.close();
      await server.stop();
      probe.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export function write(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
