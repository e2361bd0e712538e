// Python's memory as it is once the game has been imported and its worlds read. Restoring that is quicker than doing it
// again. It is only ever a saving of time, so every failure here is ignored.

export class Snapshots {
  /** This worker's address stands for its version. @param {string} cacheName */
  constructor(cacheName) {
    this.cacheName = cacheName;
  }

  async read() {
    try {
      return await (await caches.match(location.href, { cacheName: this.cacheName }))?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** In place of any other version's. @param {Uint8Array<ArrayBuffer>} memory */
  async keep(memory) {
    await this.drop();
    try {
      await (await caches.open(this.cacheName)).put(location.href, new Response(memory));
    } catch {}
  }

  async drop() {
    try {
      await caches.delete(this.cacheName);
    } catch {}
  }
}
