import type { MarkKind } from './pointing';

export type PointingMode = 'box' | MarkKind;

export const MODES: readonly { mode: PointingMode; label: string; title: string }[] = [
  { mode: 'box', label: 'Box', title: 'Drag a box round the subject (1)' },
  { mode: 'keep', label: 'Keep', title: 'Click or brush what belongs to the subject (2)' },
  { mode: 'drop', label: 'Drop', title: 'Click or brush what does not belong (3)' },
];

export const HINTS: Record<PointingMode, string> = {
  box: 'Drag a box round the subject',
  keep: 'Click or brush what to keep. With Shift, what to drop',
  drop: 'Click or brush what to drop. With Shift, what to keep',
};
