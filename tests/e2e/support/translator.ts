/**
 * Runs in the page. Like Chrome's translator, replaces each text node with nested <font> elements, now and
 * whenever text appears. The "translation" is the text in «guillemets».
 */
export function startTranslator(root = document.body) {
  function translateTextNodes() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const textNodes = [];
    while (walker.nextNode()) textNodes.push(walker.currentNode);
    for (const node of textNodes) {
      const isExcluded = node.parentElement.closest('[translate="no"], font, noscript, textarea');
      if (isExcluded || node.data.trim() === '') continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = `«${node.data.trim()}»`;
      node.before(font);
      node.remove();
    }
  }
  translateTextNodes();
  // The timer stands for the request to the translation service.
  new MutationObserver(() => setTimeout(translateTextNodes)).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
