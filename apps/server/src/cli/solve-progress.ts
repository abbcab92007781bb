/** A job that ends sooner than this shows no bar at all. */
const INITIAL_DELAY_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A progress bar on the last line of a terminal. It writes nothing to a stream that is not a terminal. */
export class ProgressBar {
  private readonly terminal: Terminal;
  private readonly total: number | undefined;
  private readonly startedAtMs: number;
  private dueAtMs: number;
  private isShown = false;

  /** `total` is unknown while decks are still arriving. */
  constructor(terminal: Terminal, total: number | undefined, nowMs: number) {
    this.terminal = terminal;
    this.total = total;
    this.startedAtMs = nowMs;
    this.dueAtMs = nowMs + INITIAL_DELAY_MS;
  }

  show(solvedCount: number, nowMs: number): void {
    if (!this.terminal.isTTY || nowMs < this.dueAtMs) return;
    this.terminal.write(CLEAR_LINE + this.formatProgress(solvedCount, (nowMs - this.startedAtMs) / 1000));
    this.dueAtMs = nowMs + REDRAW_MS;
    this.isShown = true;
  }

  /** Clears the bar before other output. The next `show` redraws it at once. */
  hide(): void {
    if (!this.isShown) return;
    this.terminal.write(CLEAR_LINE);
    this.dueAtMs = 0;
    this.isShown = false;
  }

  private formatProgress(solvedCount: number, seconds: number): string {
    const { total } = this;
    if (total === undefined) return `${solvedCount} solved in ${Math.round(seconds)} s`;
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * solvedCount) / total)).padEnd(BAR_WIDTH, '-');
    const estimate =
      solvedCount === 0 ? '' : `, about ${Math.ceil((seconds * (total - solvedCount)) / solvedCount)} s left`;
    return `[${bar}] ${solvedCount} of ${total}${estimate}`;
  }
}
