// A browser's translator replaces each text node with a <font> element. Svelte keeps its reference to the
// detached node, so it could no longer update that text, or insert and remove the nodes beside it.

/** The text nodes that each <font> element replaced, with their untranslated text. */
const sourcesByTranslation = new WeakMap<Node, Map<Text, string>>();
const translationsBySource = new WeakMap<Node, Element>();

/** Puts `source` back in the document, empty, so that `translation` is still the visible text. */
function reattachSource(source: Text, translation: Element): void {
  const sources = sourcesByTranslation.get(translation) ?? new Map<Text, string>();
  sourcesByTranslation.set(translation, sources.set(source, source.data));
  translationsBySource.set(source, translation);
  source.data = '';
  translation.before(source);
}

/** Removes `translation`, and restores the text of its sources other than `updatedSource`. */
function discardTranslation(translation: Element, updatedSource?: Node): void {
  for (const [source, text] of sourcesByTranslation.get(translation) ?? []) {
    if (source !== updatedSource) source.data ||= text;
    translationsBySource.delete(source);
  }
  sourcesByTranslation.delete(translation);
  translation.remove();
}

function handleRemoval(node: Node, replacement: Node | undefined): void {
  const translation = translationsBySource.get(node);
  if (translation) {
    discardTranslation(translation);
  } else if (node instanceof Text) {
    if (replacement instanceof Element && replacement.localName === 'font') reattachSource(node, replacement);
  } else if (node instanceof Element && sourcesByTranslation.has(node)) {
    // "Show original" replaced the translation with its source, or with a copy that Svelte would not update.
    const [source] = sourcesByTranslation.get(node)?.keys() ?? [];
    if (source?.isConnected && replacement instanceof Text && !translationsBySource.has(replacement))
      replacement.remove();
    discardTranslation(node);
  }
}

function handleMutations(records: MutationRecord[], observer: MutationObserver): void {
  const addedNodes = new Set(records.flatMap((record) => [...record.addedNodes]));
  for (const record of records) {
    const staleTranslation = translationsBySource.get(record.target);
    if (staleTranslation) discardTranslation(staleTranslation, record.target);
    const replacement = [record.addedNodes[0], record.previousSibling, record.nextSibling].find(
      (node) => node && addedNodes.has(node),
    );
    for (const node of record.removedNodes)
      if (!node.isConnected) handleRemoval(node, replacement ?? undefined);
  }
  // Discards the records of this function's own changes.
  observer.takeRecords();
}

/** Keeps the text under `root` updatable while a translator replaces it. Returns a function that stops this. */
export function watchTranslations(root: Node): () => void {
  const observer = new MutationObserver(handleMutations);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
