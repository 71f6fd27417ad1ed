import * as v from 'valibot';
import type { FromPuzzlePage, ToPuzzlePage } from './messages';
import { PuzzlePage } from './puzzle-page';
import './puzzle.css';

/** What outlasts a reload of the window, besides the text. */
const stateSchema = v.object({ version: v.literal(1), mode: v.picklist(['arrange', 'crop', 'play']) });

declare function acquireVsCodeApi(): {
  postMessage(message: FromPuzzlePage): void;
  getState(): unknown;
  setState(state: v.InferOutput<typeof stateSchema>): void;
};

const host = acquireVsCodeApi();
const stored = host.getState();
const page = new PuzzlePage(
  (message) => host.postMessage(message),
  v.is(stateSchema, stored) ? stored.mode : 'arrange',
  (mode) => host.setState({ version: 1, mode }),
);
window.addEventListener('message', ({ data }: MessageEvent<ToPuzzlePage>) => void page.receive(data));
page.start(document.body);
