// Where a picture is. The game names one as /art/OWNER/KEY, and the page may be served from anywhere.

/** On a site, the file of each picture, and under `?small` any thumbnail of it. @type {Record<string, string> | undefined} */
let manifest;

/** @param {Record<string, string>} files */
export function addPictures(files) {
  manifest = { ...manifest, ...files };
}

/** Absolute, so that it means the same in any style sheet. @param {string} address @param {boolean} [small] for a tile */
export function pictureUrl(address, small = false) {
  const [name] = address.split("?");
  const file = (small && manifest?.[`${name}?small`]) || manifest?.[name] || `.${address}`;
  return new URL(file, document.baseURI).href;
}

/** @param {string} key */
export function sharedPicture(key) {
  return `/art/shared/${encodeURIComponent(key)}`;
}
