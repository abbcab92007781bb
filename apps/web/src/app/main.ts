import '../lib/ui/base.css';
import { trimLinkSuffix } from '@pyramid/core/page-paths';
import { mount } from 'svelte';
import { startRouter } from '../lib/router/router.svelte.ts';
import { waitForPaint } from '../lib/ui/after-paint.ts';
import App from './App.svelte';
import { routes } from './routes.ts';

/** Installing the service worker downloads every page, which must not delay the first board or its deal. */
const BACKGROUND_TASKS_DELAY_MS = 2000;

async function startBackgroundTasks(): Promise<void> {
  const tasksModule = await import('./BackgroundTasks.svelte').catch(() => undefined);
  if (tasksModule) mount(tasksModule.default, { target: document.body });
  else addEventListener('online', () => void startBackgroundTasks(), { once: true });
}

function startApp(): void {
  const link = location.pathname + location.search + location.hash;
  const trimmedLink = trimLinkSuffix(link);
  if (trimmedLink !== link) history.replaceState(null, '', location.origin + trimmedLink);
  startRouter(routes);
  mount(App, { target: document.body });
  waitForPaint()
    .then(() => import('./page-translation.ts'))
    .then(
      ({ watchTranslations }) => watchTranslations(document.body),
      () => undefined,
    );
  setTimeout(() => void startBackgroundTasks(), BACKGROUND_TASKS_DELAY_MS);
}

const unsupportedNotice = document.querySelector('.unsupported-browser');
// `toSorted` first shipped in exactly the versions of BUILD_TARGETS (vite.config.ts).
if ('toSorted' in Array.prototype) {
  unsupportedNotice?.remove();
  startApp();
} else {
  unsupportedNotice?.classList.add('detected');
}
