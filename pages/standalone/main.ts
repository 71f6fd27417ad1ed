/** The script of a puzzle that is given away. The exporter puts it in the page, after the puzzle's data. */
import { GAME_FILE_ELEMENT } from '../../core/jigsaw/game-file';
import type { GameFile } from '../../core/jigsaw/game-file';
import { element } from '../dom';
import { GamePage } from './game-page';
import './standalone.css';

const file = JSON.parse(document.getElementById(GAME_FILE_ELEMENT)?.textContent ?? '') as GameFile;
const picture = element('img', { src: file.picture });
picture.addEventListener('load', () => new GamePage(file, picture).start(document.body));
