// Battery RAM in IndexedDB. On itch.io all games share one origin, and other games often fill its localStorage.
"use strict";

// Rejects if the browser allows no storage.
async function openSave(name) {
  const opening = indexedDB.open("cartwright");
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  const database = await new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transact = (mode, action) => new Promise((resolve, reject) => {
    const transaction = database.transaction("saves", mode);
    const request = action(transaction.objectStore("saves"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    // Without this a page that is closing would drop it.
    transaction.commit();
  });
  return {
    bytes: await transact("readonly", (store) => store.get(name)),
    write: (bytes) => transact("readwrite", (store) => store.put(bytes, name)),
  };
}
