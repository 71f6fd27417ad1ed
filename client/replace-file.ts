export { writeFile as replaceFile } from './write-file';
