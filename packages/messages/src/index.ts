export * as m from '../generated/messages/_index.js';
export { getLocale } from '../generated/runtime.js';
export * from './names.ts';
export * from './notifications.ts';
