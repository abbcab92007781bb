/**
 * By rule-set id, the share of deals that perfect play wins when the stock is known. It holds each variant
 * and each preset, as `pnpm bench:solver shares` measures them on 10,000 deals.
 */
export const WINNABLE_SHARES: Readonly<Record<string, number>> = {
  pyramid: 0.8312,
  relaxed: 0.9974,
  'tuts-tomb': 0.8312,
  apophis: 0.8312,
  giza: 0.3586,
  dozen: 0.0975,
  'pyramid,no-cover,passes=3,open-stock': 0.6653,
  'pyramid,no-cover,passes=3,open-stock,clear-all': 0.6617,
  'apophis,no-cover,passes=3,clear-all': 0.6687,
};
