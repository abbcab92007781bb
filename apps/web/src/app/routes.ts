import type { PageLoader, Routes } from '../lib/router/router.svelte.ts';
import SoloPage from '../pages/SoloPage.svelte';
import LoadFailedPage from '../pages/LoadFailedPage.svelte';
import { navigationLoader } from './navigation-loader.svelte.ts';

/** Downloads the navigation in parallel with the page, so that they appear together. */
const withNavigation =
  (loadPage: PageLoader): PageLoader =>
  async () => {
    const [page] = await Promise.all([
      loadPage().catch(() => ({ default: LoadFailedPage })),
      navigationLoader.load(),
    ]);
    return page;
  };

export const routes: Routes = {
  '/': withNavigation(() => import('../pages/HomePage.svelte')),
  // Imported statically: a dynamic import would add a round trip before the first board.
  '/play/:variant': () => Promise.resolve({ default: SoloPage }),
  '/race': withNavigation(() => import('../pages/RacePage.svelte')),
  '/daily': withNavigation(() => import('../pages/DailyPage.svelte')),
  '/watch': withNavigation(() => import('../pages/WatchPage.svelte')),
  '/g/:id': withNavigation(() => import('../pages/GamePage.svelte')),
  '/r/:id': withNavigation(() => import('../pages/RoomPage.svelte')),
  '/quick': withNavigation(() => import('../pages/QuickMatchPage.svelte')),
  '/c/:id': withNavigation(() => import('../pages/ChallengePage.svelte')),
  '/g/:id/replay': withNavigation(() => import('../pages/ReplayPage.svelte')),
  '/tv': withNavigation(() => import('../pages/TvPage.svelte')),
  '/p/:id': withNavigation(() => import('../pages/ProfilePage.svelte')),
  '/friends': withNavigation(() => import('../pages/FriendsPage.svelte')),
  '/f/:token': withNavigation(() => import('../pages/FriendLinkPage.svelte')),
  '/inbox': withNavigation(() => import('../pages/InboxPage.svelte')),
  '/account': withNavigation(() => import('../pages/AccountPage.svelte')),
  '/sign-in': withNavigation(() => import('../pages/SignInPage.svelte')),
  '/leagues': withNavigation(() => import('../pages/LeagueListPage.svelte')),
  '/leagues/:id': withNavigation(() => import('../pages/LeaguePage.svelte')),
  '/l/:token': withNavigation(() => import('../pages/JoinLeaguePage.svelte')),
  '/learn/:variant': withNavigation(() => import('../pages/LessonPage.svelte')),
  '/deal': withNavigation(() => import('../pages/CustomDealPage.svelte')),
  '/review': withNavigation(() => import('../pages/ReviewPage.svelte')),
  '/stats': withNavigation(() => import('../pages/StatsPage.svelte')),
  '*': withNavigation(() => import('../pages/NotFoundPage.svelte')),
};
