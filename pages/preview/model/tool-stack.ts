import type { Tool } from './tool';

/** Which tool is active: the last one picked that is available. The first of the list is always beneath. */
export class ToolStack {
  private picked: readonly Tool[] = [];

  constructor(readonly all: readonly Tool[]) {}

  /** From the bottom up. */
  get available(): Tool[] {
    return [this.all[0], ...this.picked.filter((tool) => tool.isAvailable)];
  }

  get active(): Tool {
    return this.available.at(-1) ?? this.all[0];
  }

  /** The tool that says what the board holds, if any does. */
  get stager(): Tool | undefined {
    return this.picked.findLast((tool) => 'stage' in tool && tool.isAvailable);
  }

  get ids(): string[] {
    return this.picked.map(({ id }) => id);
  }

  set ids(ids: readonly string[]) {
    this.picked = ids.flatMap((id) => this.all.filter((tool) => tool.id === id));
  }

  pick(tool: Tool): void {
    this.remove(tool);
    if (tool.button.place === 'toolbox') this.picked = [];
    if (tool !== this.all[0]) this.picked = [...this.picked, tool];
  }

  remove(tool: Tool): void {
    this.picked = this.picked.filter((other) => other !== tool);
  }
}
