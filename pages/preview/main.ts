import type { HostMessage } from './messages';
import { Page } from './page/page';
import type { WebviewApi } from './page/page';
import { PLUGINS } from './plugins';
import './styles/page.css';
import './styles/controls.css';
import './styles/picture.css';

declare function acquireVsCodeApi(): WebviewApi;

const page = new Page(acquireVsCodeApi(), PLUGINS);
window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => void page.receive(data));
page.start(document.body);
