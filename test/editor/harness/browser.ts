import { chromium, type Browser } from 'playwright-core';
import { findOnPath } from '../../../scripts/programs';

export function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ??
    findOnPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to the path of one.');
  return chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
}
