// Sites under different paths of one host share its storage, so each keeps its things under its own address.

/** @param {string | URL} site the page's folder */
export function namesFor(site) {
  const { pathname } = new URL(site);
  return {
    profile: `doorwalker ${pathname}`,
    files: `doorwalker files ${pathname}`,
    snapshot: `doorwalker snapshot ${pathname}`,
  };
}
