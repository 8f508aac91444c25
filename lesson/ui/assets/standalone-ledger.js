// The exported ledger: opens the board at its link, and downloads the saved work.
unpacked().then((tables) => {
  const store = window.holdoutLabStore;
  const link = readLink(tables);
  const { opening } = tables;
  if (link) {
    const split = link.reduce((sum, part) => sum + (part.split ?? 0), 0);
    opening.state = Object.assign(tables.blank, ...link, { split });
    opening.fromLink = opening.guess.linked = true;
  }
  const show = (outcomes) =>
    mount(board, [JSON.stringify(opening), tables.scores[outcomes], tables.audit], (_, wanted) => {
      if (wanted in tables.scores) queueMicrotask(() => show(wanted));
    });
  show(opening.state.outcomes);
  nameBox({ parentElement: document });

  function download(_, { then } = {}) {
    store.settle();
    const entries = [...store.entries.values()].filter((entry) => entry.id);
    const text = JSON.stringify({ ...tables.file, entries });
    const words = store.ofKind("name").at(-1)?.value?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const name = ["holdout-lab", ...words, "ledger"].join("-").slice(0, 80);
    saveAs(`${name}.json`, text);
    // A sandboxed frame may drop the download without a word.
    document.querySelector("#copy textarea").value = text;
    document.getElementById("copy").hidden = window.top === window;
    then?.();
  }
  window.holdoutLabKeeper = { download };
  document.querySelector("[data-download]").addEventListener("click", () => {
    const unsettledName = document.querySelector(".name-box .notice:not([hidden]) button");
    unsettledName ? unsettledName.focus() : download();
  });

  const warn = () => (document.getElementById("unstored").hidden = !store.blocked);
  store.addEventListener("change", warn);
  warn();
});
