/** Union-find over 0, 1, 2…, where a set is named by its lowest member. */
export class DisjointSets {
  private readonly parents: number[];

  constructor(size = 0) {
    this.parents = Array.from({ length: size }, (_, member) => member);
  }

  add(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  find(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  /** False if they were in one set already. */
  unite(first: number, second: number): boolean {
    const a = this.find(first);
    const b = this.find(second);
    this.parents[Math.max(a, b)] = Math.min(a, b);
    return a !== b;
  }

  /** The members of each set. */
  groups(): number[][] {
    const groups = new Map<number, number[]>();
    for (const member of this.parents.keys()) {
      if (!groups.get(this.find(member))?.push(member)) groups.set(this.find(member), [member]);
    }
    return [...groups.values()];
  }
}
