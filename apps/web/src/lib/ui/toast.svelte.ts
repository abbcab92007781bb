const BASE_DURATION_MS = 1800;
const DURATION_MS_PER_CHARACTER = 45;

/** Holds only the latest message, because a queue would lag behind fast input. */
class ToastState {
  current = $state.raw<{ message: string }>();
  #timer?: number;

  show(message: string): void {
    this.current = { message };
    clearTimeout(this.#timer);
    const durationMs = BASE_DURATION_MS + message.length * DURATION_MS_PER_CHARACTER;
    this.#timer = window.setTimeout(() => (this.current = undefined), durationMs);
  }
}

export const toastState = new ToastState();

export const showToast = (message: string): void => toastState.show(message);
