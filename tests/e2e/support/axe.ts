import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './fixtures.ts';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Checks the current page against WCAG 2.2 AA. A failure names each rule and element. */
export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    // Legacy mode avoids opening a second page to merge frame results. The app has no frames.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(STANDARDS)
    .analyze();
  const descriptions = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(descriptions).toEqual([]);
}
