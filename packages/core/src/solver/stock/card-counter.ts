import type { Mechanics } from '../../rules/index.ts';
import { type BitSet, getLowestBit, clearLowestBit } from '../bit-set.ts';
import { type ValueCounts, buildCountsByValue } from './packed-counts.ts';
import type { Talon, TalonTable } from './talon-table.ts';

/** Counts the cards of a talon by value, which is most of the cost of a lower bound. */
export class CardCounter {
  private readonly talons: TalonTable;
  private readonly byValue: readonly ValueCounts[];
  /** With one waste pile the order is constant, so the counts are memoized for each of a set's three bytes. */
  private readonly byByte = new Array<ValueCounts | undefined>(3 * 256).fill(undefined);

  constructor(rules: Mechanics, talons: TalonTable) {
    this.talons = talons;
    this.byValue = buildCountsByValue(rules);
  }

  countCards(talon: Talon, cards: BitSet): ValueCounts {
    if (this.talons.piles.length > 1) return this.countUncached(talon, cards);
    const { byByte } = this;
    const a = (byByte[cards & 0xff] ??= this.countUncached(talon, cards & 0xff));
    const b = (byByte[256 + ((cards >> 8) & 0xff)] ??= this.countUncached(talon, cards & 0xff00));
    const c = (byByte[512 + (cards >> 16)] ??= this.countUncached(talon, cards & 0xff0000));
    return { low: a.low + b.low + c.low, high: a.high + b.high + c.high };
  }

  private countUncached(talon: Talon, cards: BitSet): ValueCounts {
    let low = 0;
    let high = 0;
    for (let rest = cards; rest !== 0; rest = clearLowestBit(rest)) {
      const one = this.byValue[this.talons.getValue(talon, getLowestBit(rest))];
      low += one?.low ?? 0;
      high += one?.high ?? 0;
    }
    return { low, high };
  }
}
