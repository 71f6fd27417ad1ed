import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findOnPath, fromCondaForge } from './programs';

const DEFAULT_VERSION = '4.114.0';

/** Settings that keep the editor's own offers and automatic saving out of the way. */
export const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** The given version from conda-forge. Without one, the PATH's code-server comes first. */
export function findCodeServer(version?: string): string | undefined {
  if (version) return fromCondaForge('code-server', version);
  return findOnPath('code-server') ?? fromCondaForge('code-server', DEFAULT_VERSION);
}

export interface RunningCodeServer {
  /** As in `http://127.0.0.1:8080`. */
  readonly origin: string;
  readonly ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** VS Code served on loopback, with its settings and extensions in a folder of their own. */
export class CodeServer {
  readonly settingsFile: string;
  private readonly profileArgs: string[];

  constructor(
    private readonly program: string,
    profile: string,
  ) {
    this.settingsFile = join(profile, 'data', 'User', 'settings.json');
    this.profileArgs = [
      ...['--config', join(profile, 'config.yaml')],
      ...['--user-data-dir', join(profile, 'data')],
      ...['--extensions-dir', join(profile, 'extensions')],
    ];
  }

  async install(vsix: string): Promise<void> {
    // conda-forge's launcher splits arguments at spaces, which the checkout's path may have.
    const args = [...this.profileArgs, '--force', '--install-extension', basename(vsix)];
    await promisify(execFile)(this.program, args, { cwd: dirname(vsix), env: this.environment() });
  }

  async start(args: string[], variables: NodeJS.ProcessEnv = {}): Promise<RunningCodeServer> {
    const fixedArgs = ['--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
    // It starts processes of its own, so it gets a process group that can be ended as one.
    const child = spawn(this.program, [...this.profileArgs, ...fixedArgs, ...args], {
      env: { ...this.environment(), ...variables },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const ended = once(child, 'exit');
    const endGroup = (): void => {
      if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, 'SIGKILL');
      }
    };
    process.once('exit', endGroup);

    const origin = await new Promise<string>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer): void => {
        output = (output + chunk.toString()).slice(-4000);
        const address = /listening on (http:\/\/[\d.]+:\d+)\//.exec(output);
        if (address) resolve(address[1]);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      ended.then(() => reject(new Error(`code-server ended before it was ready:\n${output}`)), reject);
    });
    const stop = async (): Promise<void> => {
      process.off('exit', endGroup);
      endGroup();
      await ended;
    };
    return { origin, ended, stop };
  }

  private environment(): NodeJS.ProcessEnv {
    return {
      ...process.env,
      // conda-forge's build runs on the Node that stands beside it.
      PATH: dirname(this.program) + delimiter + (process.env.PATH ?? ''),
      EXTENSIONS_GALLERY: '{}',
    };
  }
}

/** The address of a window on a folder. The payload's values are paths on the server. */
export function windowAddress(origin: string, folder: string, payload: Record<string, string> = {}): string {
  const remote = origin.replace('http:', 'vscode-remote:');
  const entries = Object.entries(payload).map(([key, path]) => [key, remote + encodeURI(path)]);
  return `${origin}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(entries))}`;
}

// Without this a signal would end us with no 'exit' event, and leave the detached server running.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));
