import { doubleCapacity } from '../position-table.ts';
import { type Node, NONE } from './node.ts';
import { STEP_BITS } from './steps.ts';

// A stored node is eight words: half a cache line.
const SHAPE_AND_RESETS = 0;
const TALON = 1;
const STOCK = 2;
const WASTE = 3;
const PAIRS_LEFT = 4;
const STEP_AND_MOVES = 5;
const PARENT = 6;
const NEXT = 7;
const NODE_WORDS = 8;

/**
 * Node storage and a bucket queue of the unvisited nodes. Priorities are small integers, with one stack each:
 * the lowest priority is popped first, and within a priority the most recent node.
 */
export class Frontier {
  size = 0;
  /** No node has a lower priority. */
  private priority = 0;
  private words = new Int32Array(256 * NODE_WORDS);
  private readonly stacks: number[] = [];
  private freeListHead = NONE;

  add(node: Node, priority: number): void {
    const offset = this.allocate();
    const { words, stacks } = this;
    while (stacks.length <= priority) stacks.push(NONE);
    words[offset + SHAPE_AND_RESETS] = node.shapeId | (node.resetsLeft << 16);
    words[offset + TALON] = node.talon;
    words[offset + STOCK] = node.stock;
    words[offset + WASTE] = node.waste;
    words[offset + PAIRS_LEFT] = node.pairsLeft;
    words[offset + STEP_AND_MOVES] = node.step | (node.moves << STEP_BITS);
    words[offset + PARENT] = node.parent;
    words[offset + NEXT] = stacks[priority] ?? NONE;
    stacks[priority] = offset;
    if (priority < this.priority) this.priority = priority;
  }

  /** Returns the offset of the next node to visit, or `NONE`. */
  pop(): number {
    const { stacks } = this;
    for (; this.priority < stacks.length; this.priority++) {
      const offset = stacks[this.priority] ?? NONE;
      if (offset === NONE) continue;
      stacks[this.priority] = this.words[offset + NEXT] ?? NONE;
      return offset;
    }
    return NONE;
  }

  read(offset: number, target: Node): Node {
    const { words } = this;
    target.shapeId = this.getShapeId(offset);
    target.resetsLeft = (words[offset + SHAPE_AND_RESETS] ?? 0) >> 16;
    target.talon = words[offset + TALON] ?? 0;
    target.stock = words[offset + STOCK] ?? 0;
    target.waste = words[offset + WASTE] ?? 0;
    target.pairsLeft = words[offset + PAIRS_LEFT] ?? 0;
    target.step = (words[offset + STEP_AND_MOVES] ?? 0) & ((1 << STEP_BITS) - 1);
    target.moves = (words[offset + STEP_AND_MOVES] ?? 0) >>> STEP_BITS;
    target.parent = words[offset + PARENT] ?? NONE;
    return target;
  }

  getShapeId(offset: number): number {
    return (this.words[offset + SHAPE_AND_RESETS] ?? 0) & 0xffff;
  }

  /** Frees a node that was popped and has no children. */
  discard(offset: number): void {
    this.words[offset + NEXT] = this.freeListHead;
    this.freeListHead = offset;
  }

  private allocate(): number {
    const offset = this.freeListHead;
    if (offset !== NONE) {
      this.freeListHead = this.words[offset + NEXT] ?? NONE;
      return offset;
    }
    if (this.size * NODE_WORDS === this.words.length) this.words = doubleCapacity(this.words);
    return this.size++ * NODE_WORDS;
  }
}
