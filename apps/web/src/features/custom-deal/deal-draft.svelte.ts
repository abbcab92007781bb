import {
  createSuccess,
  type Card,
  CARDS,
  DECK_SIZE,
  isCard,
  createNumberedDeck,
  createInitialBoard,
  parseRuleSet,
  parseKnownDeck,
  PYRAMID_ROWS,
  parseCards,
  type RuleSet,
  getRuleSet,
  shuffleDeck,
  getSlot,
  getSlotRange,
  UNSEEN,
} from '@pyramid/core/rules';
import { localizeFailure, type LocalizedResult } from '../../lib/i18n/failures.ts';
import { PersistedState } from '../../lib/storage/persisted-state.svelte.ts';
import { type LinkedGame, parseDealNumber } from '../../domain/deal/link.ts';

const INPUT_MODES = ['type', 'pick', 'number'] as const;

type InputMode = (typeof INPUT_MODES)[number];

const PARTIAL_CARD_PATTERN = /(10|[1-9atjqk]) ?$/i;
/** With fewer cards, a list of the missing ones is too long to be useful. */
const MIN_CARDS_TO_REPORT_MISSING = 40;

/** The state of the custom deal form. It is persisted, so that a reload keeps the entered cards. */
export class DealDraft {
  /** Shared by the `type` and `pick` input modes. */
  readonly #deckText = new PersistedState<string>('pyramid.own-deal.cards', '');
  /** The text that the last Clear removed. */
  readonly #clearedText = new PersistedState<string>('pyramid.own-deal.cleared', '');
  /** Whether the last edit added several cards, as a paste does. */
  #isPasted = $state(false);
  readonly dealNumberText = new PersistedState<string>('pyramid.own-deal.number', '');
  readonly #rulesId = new PersistedState<string>('pyramid.own-deal.rules', 'pyramid');
  readonly #inputMode = new PersistedState<string>('pyramid.own-deal.way', 'type');

  readonly #rules = $derived.by(() => {
    const rules = parseRuleSet(this.#rulesId.current);
    return rules.ok ? rules.value : getRuleSet('pyramid');
  });

  /** The result of parsing `deckText` without a last card that is still being typed. */
  readonly #parsedPrefix = $derived(parseCards(this.deckText.replace(PARTIAL_CARD_PATTERN, '')));

  /** The cards in `deckText`. Tokens that do not parse are skipped. */
  readonly cards = $derived.by(() => {
    const parsedText = this.#parsedPrefix;
    const parts = parsedText.ok ? [parsedText] : this.deckText.split(/[\s,;]+/).map(parseCards);
    return parts.flatMap((part) => (part.ok ? part.value.filter(isCard) : []));
  });

  /** Empty until few cards are missing. */
  readonly missingCards = $derived(
    this.cards.length < MIN_CARDS_TO_REPORT_MISSING ? [] : CARDS.filter((card) => !this.cards.includes(card)),
  );

  /** Whether `deckText` is correct so far. A paste of almost a whole deck is an error, since it has lost a card. */
  readonly #isValidPrefix = $derived.by(() => {
    const { cards } = this;
    const hasDuplicate = cards.some((card, index) => cards.indexOf(card) < index);
    const errorCardCount = this.#isPasted ? MIN_CARDS_TO_REPORT_MISSING : DECK_SIZE;
    return this.#parsedPrefix.ok && !hasDuplicate && cards.length < errorCardCount;
  });

  readonly canRestoreCards = $derived(!this.deckText.trim() && this.#clearedText.current !== '');

  /** Undefined while the input is empty. */
  readonly deal = $derived.by((): LocalizedResult<LinkedGame> | undefined => {
    const { rules } = this;
    const text = (this.inputMode === 'number' ? this.dealNumberText : this.#deckText).current;
    if (!text.trim()) return undefined;
    if (this.inputMode === 'number') {
      const number = parseDealNumber(text);
      return number.ok
        ? createSuccess({ rules, deck: createNumberedDeck(number.value), dealNumber: number.value })
        : number;
    }
    const deck = parseKnownDeck(text);
    return deck.ok ? createSuccess({ rules, deck: deck.value }) : localizeFailure(deck);
  });

  readonly errorText = $derived.by(() =>
    this.deal?.ok === false && (this.inputMode === 'number' || !this.#isValidPrefix)
      ? this.deal.reason
      : undefined,
  );

  readonly preview = $derived.by(() => {
    const enteredCards = this.inputMode === 'number' ? [] : this.cards;
    const deck = this.deal?.ok ? this.deal.value.deck : CARDS.map((_, slot) => enteredCards[slot] ?? UNSEEN);
    return createInitialBoard(this.rules, deck);
  });

  get deckText(): string {
    return this.#deckText.current;
  }

  set deckText(text: string) {
    const previousCount = this.cards.length;
    this.#deckText.current = text;
    this.#isPasted = this.cards.length > previousCount + 1;
  }

  get rules(): RuleSet {
    return this.#rules;
  }

  set rules({ id }: RuleSet) {
    this.#rulesId.current = id;
  }

  get inputMode(): InputMode {
    return INPUT_MODES.find((mode) => mode === this.#inputMode.current) ?? 'type';
  }

  set inputMode(inputMode: InputMode) {
    this.#inputMode.current = inputMode;
  }

  addCard(card: Card): void {
    this.#setCards([...this.cards, card]);
  }

  removeLastCard(): void {
    this.#setCards(this.cards.slice(0, -1));
  }

  fillRandomly(): void {
    const shuffled = shuffleDeck((bound) => Math.floor(Math.random() * bound));
    this.#setCards([...this.cards, ...shuffled.filter((card) => !this.cards.includes(card))]);
  }

  clearCards(): void {
    this.#clearedText.current = this.deckText;
    this.#setCards([]);
  }

  restoreCards(): void {
    this.#deckText.current = this.#clearedText.current;
  }

  #setCards(cards: readonly Card[]): void {
    this.deckText = formatCardRows(cards);
  }
}

/** Formats one line for each pyramid row, and one line for the remaining cards. */
function formatCardRows(cards: readonly Card[]): string {
  const rowStarts = getSlotRange(0, PYRAMID_ROWS + 1).map((row) => getSlot(row, 0));
  return rowStarts
    .map((start, row) => cards.slice(start, rowStarts[row + 1]).join(' '))
    .join('\n')
    .trim();
}
