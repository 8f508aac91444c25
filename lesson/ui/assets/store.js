// The learner's saved entries, shared by every view in this tab.
// Each entry has a storage key of its own, so two tabs never overwrite each other.
function openStore() {
  const PREFIX = "holdout-lab/entry/";
  const CLEARED = "holdout-lab/cleared";
  const entries = new Map();
  const store = Object.assign(new EventTarget(), { entries, blocked: false });
  let cleared = false;

  const announce = (detail = {}) => store.dispatchEvent(new CustomEvent("change", { detail }));
  const withStorage = (use) => {
    try {
      use(window.localStorage);
    } catch {
      store.blocked = true; // refused or full: the entries live on in memory, and the page says so
    }
  };
  const ownKeys = (storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX));
  const load = (key, text) => {
    try {
      entries.set(key, { ...JSON.parse(text) });
    } catch {
      entries.set(key, {}); // the server counts it as damaged and tells the learner
    }
  };
  const leave = () => {
    cleared = true; // so that nothing is saved on the way out
    location.replace(location.pathname);
  };

  store.keep = (entry) => {
    const key = PREFIX + entry.id;
    if (cleared || entries.has(key)) return;
    entries.set(key, entry);
    withStorage((storage) => storage.setItem(key, JSON.stringify(entry)));
  };
  // A quiet entry waits for the next exchange with the server instead of causing one.
  store.add = (details, { quiet = false, record = false } = {}) => {
    const latest = Math.max(0, ...[...entries.values()].map((entry) => Number(entry.at) || 0));
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
    store.keep({ id, at: Math.max(Date.now(), latest + 1), ...details });
    announce({ quiet, record: record ? id : null });
  };
  store.ofKind = (kind) =>
    [...entries.values()].filter((entry) => entry.kind === kind).sort((a, b) => a.at - b.at);
  store.clear = () => {
    withStorage((storage) => {
      ownKeys(storage).forEach((key) => storage.removeItem(key));
      storage.setItem(CLEARED, Date.now());
    });
    leave();
  };

  withStorage((storage) => {
    ownKeys(storage).forEach((key) => load(key, storage.getItem(key)));
    storage.setItem(PREFIX, "");
    storage.removeItem(PREFIX);
  });
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === CLEARED) leave();
    else if (key?.startsWith(PREFIX) && newValue) {
      load(key, newValue);
      announce({ quiet: entries.get(key).kind === "seen" });
    }
  });
  // A tab that comes back from the browser's page cache has missed what happened meanwhile.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
  return store;
}

const store = (window.holdoutLabStore ??= openStore());
