import { PenTool } from './pen/pen-tool';
import { RedrawTool } from './redraw/redraw-tool';
import { SelectTool } from './select/select-tool';
import { SoftDragTool } from './soft-drag/soft-drag-tool';
import { TransformTool } from './transform/transform-tool';

/** Every tool, in the order of their buttons. The first is active when no other is. */
export const TOOLS = [SelectTool, SoftDragTool, TransformTool, PenTool, RedrawTool];
