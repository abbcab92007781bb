/** Control characters, and those that reorder or break a line. The two joiners are left: some scripts need them. */
const CONTROL_CHARACTERS = /[\p{Cc}\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/gu;

/** Escapes the characters that could control a terminal. Within a JSON string, the result has the same value. */
export const escapeControlCharacters = (text: string): string =>
  text.replace(CONTROL_CHARACTERS, (match) =>
    match
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );

export const printLine = (line: string): void => console.log(escapeControlCharacters(line));

export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export interface ListFlags {
  json: boolean;
}

interface TableLayout<Row> {
  emptyMessage: string;
  /** By heading. Users' text goes last, where its width and direction cannot disturb the rest. */
  columns: Record<string, (row: Row) => string>;
}

export function printList<Row>(
  rows: readonly Row[],
  { json }: ListFlags,
  { emptyMessage, columns }: TableLayout<Row>,
): void {
  if (json) for (const row of rows) printLine(JSON.stringify(row));
  else if (rows.length === 0) printLine(emptyMessage);
  else
    printAligned([
      Object.keys(columns),
      ...rows.map((row) => Object.values(columns).map((cell) => cell(row))),
    ]);
}

function printAligned(lines: readonly string[][]): void {
  const widths: number[] = [];
  for (const cells of lines)
    cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  for (const cells of lines)
    printLine(
      cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
}
