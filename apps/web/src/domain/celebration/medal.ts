import type { LucideIcon } from '@lucide/svelte';

export interface Medal {
  /** The disc shows `icon` if there is one, and otherwise `value`. */
  readonly icon?: LucideIcon;
  readonly value?: string;
  readonly title: string;
  readonly detail?: string;
  /** True by default. An unearned medal is not gold, and shows the distance to its goal. */
  readonly isEarned?: boolean;
}
