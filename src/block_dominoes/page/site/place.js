// Where this copy of the site lies. All that it stores is named after that, so that two copies on one host never meet.

/** The site's folder. */
export const ROOT = new URL("../../../", import.meta.url);

/** The name of its cache and its lock. The service worker, which cannot import, spells it too. */
export const NAME = `dominoes ${ROOT.pathname}`;

/** The same, for a folder or a cookie, whose name may have no space or slash. */
export const PLAIN_NAME = `dominoes${encodeURIComponent(ROOT.pathname)}`;
