import { expect, test } from 'vitest';
import { createDeviceLabel } from './device-label.ts';

test.for([
  ['Firefox on Android', 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0'],
  [
    'Safari on iPhone',
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Version/18.5 Mobile/15E148 Safari/604.1',
  ],
  [
    'Chrome on Windows',
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  ],
  [null, 'curl/8.14.1'],
  [null, '<b>Any text</b>/1.0 (x)'],
  [null, undefined],
])('returns %s for userAgent=%s', ([expected, userAgent]) => {
  expect(createDeviceLabel(userAgent)).toBe(expected);
});
