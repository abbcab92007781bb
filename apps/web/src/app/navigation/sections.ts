import type { LucideIcon } from '@lucide/svelte';
import Eye from '@lucide/svelte/icons/eye';
import House from '@lucide/svelte/icons/house';
import Sunrise from '@lucide/svelte/icons/sunrise';
import Swords from '@lucide/svelte/icons/swords';
import { m } from '@pyramid/messages';

export interface Section {
  readonly href: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** Matches the paths on which this section is marked as current. */
  readonly pathPattern: RegExp;
}

export const SECTIONS: readonly Section[] = [
  { href: '/', label: m.navigation_home(), icon: House, pathPattern: /^\/$/ },
  {
    href: '/race',
    label: m.navigation_race(),
    icon: Swords,
    pathPattern: /^\/(race|quick|friends|f|c|r)(\/|$)/,
  },
  { href: '/daily', label: m.navigation_daily(), icon: Sunrise, pathPattern: /^\/(daily|leagues|l)(\/|$)/ },
  { href: '/watch', label: m.navigation_watch(), icon: Eye, pathPattern: /^\/(watch|tv)(\/|$)/ },
];
