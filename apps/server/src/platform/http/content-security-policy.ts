const SELF = ["'self'"];
const NONE = ["'none'"];

/**
 * A page may use its own server's files and sockets, and nothing inline. Svelte sets an element's style through
 * the DOM, which this allows, but a fixed `style="…"` in markup is blocked.
 */
export const CONTENT_SECURITY_POLICY = {
  useDefaults: false,
  directives: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    workerSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    // The build writes small images into its style sheets.
    imgSrc: [...SELF, 'data:'],
    connectSrc: SELF,
    manifestSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
};
