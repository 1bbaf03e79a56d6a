import { type Placed, type Tree, unpackPlaced } from "../api/types";

/** Finds the way about a record's tree. Nodes go by their index. */
export class Walk {
  private readonly children = new Map<number, number[]>();

  constructor(private readonly nodes: Tree["nodes"]) {
    for (const [node, { parent }] of nodes.entries()) {
      const siblings = this.children.get(parent);
      if (siblings) siblings.push(node);
      else this.children.set(parent, [node]);
    }
  }

  following = (node: number) => this.children.get(node) ?? [];

  /** The nodes that could stand in a node's place, itself included. */
  alternatives = (node: number) => this.following(this.nodes[node]?.parent ?? -1);

  /** From the root to a node. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at >= 0; at = this.nodes[at]?.parent ?? -1) path.push(at);
    return path.reverse();
  }

  /** From the root through a node, and on along its main line to the end. */
  lineThrough(node: number): number[] {
    const line = this.pathTo(node);
    for (let at = this.children.get(node)?.[0]; at !== undefined; at = this.children.get(at)?.[0]) line.push(at);
    return line;
  }

  placedAt(node: number): Placed[] {
    let placed: Placed[] = [];
    for (const { removed, added } of this.pathTo(node).flatMap((step) => this.nodes[step] ?? [])) {
      if (removed) placed = placed.filter((_, i) => !removed.includes(i));
      placed.push(...unpackPlaced(added));
    }
    return placed;
  }

  /** Counts the moves that placed a piece, on the way to a node. */
  countPieces = (node: number) => this.pathTo(node).filter((step) => this.nodes[step]?.move && this.nodes[step].added).length;

  countMoves = (line: number[]) => line.filter((step) => this.nodes[step]?.move).length;
}
