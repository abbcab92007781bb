export interface RichTextPart {
  /** Undefined for plain text. */
  readonly tag?: string;
  readonly text: string;
}

const TAG_PATTERN = /<(\w+)\/>|<(\w+)>(.*?)<\/\2>|[^<]+|</gs;
/** A Unicode noncharacter that replaces `<` in inputs during parsing, so that an input never forms a tag. */
const ESCAPED_BRACKET = '\ufdd0';

/** Formats `message` and splits it at `<tag>text</tag>` and `<tag/>`. Tags do not nest. */
export function formatRichText<Inputs extends object>(
  message: (inputs: Inputs) => string,
  inputs?: Inputs,
): RichTextPart[] {
  const escapedEntries = Object.entries<unknown>({ ...inputs }).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('<', ESCAPED_BRACKET) : value,
  ]);
  const matches = message(Object.fromEntries(escapedEntries) as Inputs).matchAll(TAG_PATTERN);
  return Array.from(matches, ([match, emptyTag, tag, content]) => ({
    tag: emptyTag ?? tag,
    text: (emptyTag ? '' : (content ?? match)).replaceAll(ESCAPED_BRACKET, '<'),
  }));
}
