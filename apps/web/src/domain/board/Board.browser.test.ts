import { maskUnseenCards } from '@pyramid/core/rules';
import { describe, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-svelte';
import { page, userEvent } from 'vitest/browser';
import { createBoard } from './test/boards.ts';
import PlayableBoard from './test/PlayableBoard.svelte';

// Slots 21 to 27 are the bottom row. The 6 of clubs is covered by slots 21 and 22. Slot 28 is drawn first.
const CARDS_BY_SLOT = {
  15: '6c',
  21: 'Kd',
  22: '7h',
  23: '6s',
  24: '5s',
  25: '2c',
  26: '2d',
  27: '2h',
  28: '8d',
};

const createPyramid = (moves = [], rules = 'pyramid') => createBoard(rules, CARDS_BY_SLOT, moves);
const repeatDraw = (count) => Array(count).fill('draw');
const getCard = (name) => page.getByRole('button', { name: new RegExp(`^${name},`) });
const getButton = (name) => page.getByRole('button', { name, exact: true });
const listCardAttributes = () =>
  Array.from(document.querySelectorAll('[data-card]'), ({ dataset }) => dataset.card);
const getAnnouncement = () => document.querySelector('[aria-live]')?.textContent.trim();
/** Clicks the top strip of a card, which stays visible when the card is covered. */
const tapCard = (name) => getCard(name).click({ position: { x: 20, y: 10 }, force: true });

/** Renders a playable board, and waits for the lazily loaded controls and the end of the deal animation. */
async function renderBoard(board = createPyramid(), props = {}) {
  const [onmove, onreject] = [vi.fn(), vi.fn()];
  await render(PlayableBoard, { board, onmove, onreject, ...props });
  await expect.poll(getAnnouncement).toMatch(/^Free:/);
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return { onreject, getMoves: () => onmove.mock.calls.flat() };
}

describe('taps', () => {
  test.for([
    ['7 of hearts', '6 of spades'],
    ['6 of spades', '7 of hearts'],
  ])('the %s and then the %s remove the pair', async ([firstName, secondName]) => {
    const { getMoves } = await renderBoard();
    await tapCard(firstName);
    await expect.element(getCard(firstName)).toHaveAttribute('aria-pressed', 'true');
    expect(getMoves()).toEqual([]);
    await tapCard(secondName);
    await expect.element(getCard(firstName)).not.toBeInTheDocument();
    await expect.element(getCard(secondName)).not.toBeInTheDocument();
    expect(getMoves()).toEqual(['6s+7h']);
  });

  test('a second tap on the selected card deselects it', async () => {
    const { getMoves } = await renderBoard();
    await tapCard('7 of hearts');
    await expect.element(getCard('7 of hearts')).toHaveAttribute('aria-pressed', 'true');
    await tapCard('7 of hearts');
    await expect.element(getCard('7 of hearts')).toHaveAttribute('aria-pressed', 'false');
    expect(getMoves()).toEqual([]);
  });

  test.for([
    ['7 of hearts', '6 of clubs'],
    ['6 of clubs', '7 of hearts'],
  ])('the %s and then the %s play the covering match', async ([firstName, secondName]) => {
    const { getMoves, onreject } = await renderBoard(createPyramid(['Kd']));
    await expect.element(getCard('6 of clubs')).toBeEnabled();
    await tapCard(firstName);
    await tapCard(secondName);
    expect(getMoves()).toEqual(['6c+7h']);
    expect(onreject).not.toHaveBeenCalled();
  });

  test('the covered card of a covering match is lit, in the tab order, named and announced', async () => {
    await renderBoard();
    const getPaperColor = (name) => getComputedStyle(getCard(name).element().querySelector('.sheet')).fill;
    expect(getPaperColor('6 of clubs')).not.toBe(getPaperColor('7 of hearts'));
    await tapCard('king of diamonds');
    const card = getButton('6 of clubs, row 6, card 1, pairs with its cover, 7 of hearts');
    await expect.element(card).toHaveAttribute('tabindex', '0');
    expect(getPaperColor('6 of clubs')).toBe(getPaperColor('7 of hearts'));
    await expect.poll(getAnnouncement).toContain('The 6 of clubs pairs with its cover. 27 cards left');
    await userEvent.keyboard('f');
    await expect.poll(getAnnouncement).toMatch(/^Free: .+; The 6 of clubs pairs with its cover\.$/);
  });

  test('an illegal pair calls onreject with the sum, and selects the second card', async () => {
    const { getMoves, onreject } = await renderBoard();
    await tapCard('7 of hearts');
    await tapCard('5 of spades');
    expect(onreject).toHaveBeenCalledExactlyOnceWith('5 + 7 is 12, not 13.');
    await expect.element(getCard('5 of spades')).toHaveAttribute('aria-pressed', 'true');
    await expect.element(getCard('7 of hearts')).toHaveAttribute('aria-pressed', 'false');
    expect(getMoves()).toEqual([]);
  });

  test('a covered card calls onreject', async () => {
    const { onreject } = await renderBoard();
    await tapCard('6 of clubs');
    expect(onreject).toHaveBeenCalledExactlyOnceWith('The 6 of clubs is covered.');
  });

  test('dragging a card onto its partner removes the pair', async () => {
    const { getMoves } = await renderBoard();
    await userEvent.dragAndDrop(getCard('7 of hearts'), getCard('6 of spades'), { force: true });
    expect(getMoves()).toEqual(['6s+7h']);
  });
});

describe('stock', () => {
  test('a draw moves the top card to the waste', async () => {
    const { getMoves } = await renderBoard();
    await getButton('Draw, 24 cards in the stock').click();
    await expect.element(getButton('8 of diamonds, waste')).toBeVisible();
    await expect.element(getButton('Draw, 23 cards in the stock')).toHaveTextContent('23');
    expect(getMoves()).toEqual(['draw']);
  });

  test('after the last draw, the button resets the stock', async () => {
    const { getMoves } = await renderBoard(createPyramid(repeatDraw(23), 'pyramid,passes=2'));
    await getButton('Draw, 1 card in the stock. 1 more pass').click();
    await getButton('Go through the stock again. 1 more pass').click();
    await expect.element(getButton('Draw, 24 cards in the stock. Last pass')).toBeVisible();
    expect(getMoves()).toEqual(['draw', 'reset']);
  });

  test('after the last pass, the button is disabled and calls onreject', async () => {
    const { getMoves, onreject } = await renderBoard(createPyramid(repeatDraw(24), 'pyramid,passes=1'));
    await expect.element(getButton('The stock is spent')).toBeDisabled();
    await getButton('The stock is spent').click({ force: true });
    expect(onreject).toHaveBeenCalledOnce();
    expect(getMoves()).toEqual([]);
  });
});

describe('keyboard', () => {
  test('rank keys remove a king and a pair, and D draws', async () => {
    const { getMoves } = await renderBoard();
    await userEvent.keyboard('kd');
    expect(getMoves()).toEqual(['Kd', 'draw']);
    await userEvent.keyboard('58');
    expect(getMoves()).toEqual(['Kd', 'draw', '5s+8d']);
  });

  test('arrow keys move the focus, and Enter and Space select', async () => {
    const { getMoves } = await renderBoard();
    getCard('king of diamonds').element().focus();
    await userEvent.keyboard('{ArrowRight}');
    await expect.element(getCard('7 of hearts')).toHaveFocus();
    await userEvent.keyboard('{Enter}{ArrowRight} ');
    expect(getMoves()).toEqual(['6s+7h']);
    // The focused card was removed, so the nearest playable card has the focus.
    await expect.element(getCard('5 of spades')).toHaveFocus();
  });

  test('Tab skips covered cards', async () => {
    await renderBoard();
    await userEvent.tab();
    await expect.element(getButton('Draw, 24 cards in the stock')).toHaveFocus();
    await userEvent.tab();
    await expect.element(getCard('king of diamonds')).toHaveFocus();
  });

  test('Escape clears the selection', async () => {
    await renderBoard();
    await userEvent.keyboard('7');
    await expect.element(getCard('7 of hearts')).toHaveAttribute('aria-pressed', 'true');
    await userEvent.keyboard('{Escape}');
    await expect.element(getCard('7 of hearts')).toHaveAttribute('aria-pressed', 'false');
  });
});

describe('accessibility', () => {
  test('a card’s name has its position, covers, value and mark', async () => {
    await renderBoard(createPyramid(), { showValues: true, hintedSpots: [22, 'turn'] });
    await expect.element(page.getByRole('group', { name: 'Pyramid board' })).toBeVisible();
    await expect.element(getButton('K 13, king of diamonds, row 7, card 1')).toBeEnabled();
    await expect.element(getButton('7 of hearts, row 7, card 2, hinted')).toBeEnabled();
    await expect.element(getButton('Draw, 24 cards in the stock, hinted')).toBeEnabled();
    await expect
      .element(getButton('6 of clubs, row 6, card 1, covered by king of diamonds and 7 of hearts'))
      .toBeDisabled();
  });

  test.for([
    ['giza', [], /^8 of diamonds, reserve 1/],
    ['apophis', ['draw'], '8 of diamonds, waste 1'],
    ['pyramid,open-stock', [], '8 of diamonds, stock'],
  ])('in %s, a card’s name has its pile', async ([rules, moves, name]) => {
    await renderBoard(createPyramid(moves, rules));
    await expect.element(getButton(name)).toBeInTheDocument();
  });

  test('the live region announces a move, and F lists the available cards', async () => {
    await renderBoard(createPyramid(['Kd']));
    await tapCard('7 of hearts');
    await tapCard('6 of spades');
    await expect
      .poll(getAnnouncement)
      .toMatch(
        /^Removed 7 of hearts and 6 of spades\. Now free: 6 of clubs, row 6, card 1; .+, row 6, card 2\. 25 cards left$/,
      );
    await userEvent.keyboard('f');
    await expect
      .poll(getAnnouncement)
      .toMatch(/^Free: 6 of clubs, .+, 5 of spades, 2 of clubs, 2 of diamonds, 2 of hearts$/);
  });

  test('without onmove, the cards and the stock are images', async () => {
    await render(PlayableBoard, { board: createPyramid() });
    await expect.element(page.getByRole('img', { name: '7 of hearts, row 7, card 2' })).toBeVisible();
    await expect.element(page.getByRole('img', { name: 'Draw, 24 cards in the stock' })).toBeVisible();
    expect(page.getByRole('button').elements()).toEqual([]);
  });
});

describe('data-card', () => {
  test('is absent from face-down and buried cards, even when the deck is known', async () => {
    const board = createPyramid();
    await renderBoard(board);
    expect(listCardAttributes()).toEqual(board.deck.slice(0, 28));
    await userEvent.keyboard('dd');
    await expect.poll(listCardAttributes).toEqual([...board.deck.slice(0, 28), board.deck[29]]);
  });

  test('is absent from every card before the start', async () => {
    const board = createPyramid();
    await render(PlayableBoard, { board: { ...board, deck: maskUnseenCards(board.deck, 0) } });
    await expect.poll(() => document.querySelectorAll('.tableau.face-down').length).toBe(28);
    expect(listCardAttributes()).toEqual([]);
  });

  test('is absent from a secondary board', async () => {
    await renderBoard(createPyramid(), { secondary: true });
    await expect.element(getCard('7 of hearts')).toBeVisible();
    expect(listCardAttributes()).toEqual([]);
  });
});
