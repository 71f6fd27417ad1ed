import { PenTool } from './pen/pen-tool';
import { PlacePictureTool } from './place-picture/place-picture-tool';
import { PlayTool } from './play/play-tool';
import { SelectTool } from './select/select-tool';

/** Every tool, in the order of their buttons. The first is active when no other is. */
export const TOOLS = [SelectTool, PenTool, PlacePictureTool, PlayTool];
