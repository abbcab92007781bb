/* eslint-disable baseline-js/use-baseline -- each method of sharing has a fallback */
import { mount, unmount } from 'svelte';
import ManualCopyDialog from './ManualCopyDialog.svelte';

/** `shown` means that the browser denied the copy, and a dialog shows the text. */
type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'shown';

/**
 * Passes the content to the first method that works: the share sheet, the clipboard, or a dialog from which
 * the user copies it. `copyOnly` skips the share sheet.
 */
export async function shareOrCopy(
  content: { text: string } | { url: string },
  { copyOnly = false } = {},
): Promise<ShareOutcome> {
  if (!copyOnly && canShare()) {
    try {
      await navigator.share(content);
      return 'shared';
    } catch (error) {
      if (isUserCancellation(error)) return 'cancelled';
    }
  }
  const text = 'url' in content ? content.url : content.text;
  if (await copyText(text)) return 'copied';
  const dialog = mount(ManualCopyDialog, {
    target: document.body,
    props: { text, onclose: () => void unmount(dialog) },
  });
  return 'shown';
}

export const canShare = (): boolean => typeof navigator.share === 'function';

/** Chromium also reports an internal error as an AbortError, with the message "Share failed". */
const isUserCancellation = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError' && error.message !== 'Share failed';

/** Returns false if the browser denies the copy. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // An insecure context has no Clipboard API, and the web view of a chat app may deny it.
    return copyBySelection(text);
  }
}

function copyBySelection(text: string): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'visually-hidden';
  // Everything outside an open modal dialog is inert.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  const focusedElement = document.activeElement;
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only alternative to the Clipboard API
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focusedElement instanceof HTMLElement) focusedElement.focus();
  return isCopied;
}
