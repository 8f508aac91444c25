// Keeps the server's copy of the saved work in step, and tells the learner when it cannot.
// docs/saved-work.md describes the exchange.
function startKeeper() {
  const app = document.querySelector("[data-testid=stApp]");
  const banner = Object.assign(document.createElement("p"), { className: "banner", role: "alert" });
  const speaker = startSpeaker(app);
  const connected = watchConnection(app, onConnection);
  const keeper = {};
  let wanted = null; // the download that has been asked for, and what to do once it has come
  let wasConnected = true;
  let reportedSize = 0;

  function showStatus() {
    document.body.classList.toggle("disconnected", !connected());
    const messages = [
      !connected() && "No connection to the server. Results that need it are hidden until it is back.",
      !connected() && wanted && "Your download will start then.",
      store.blocked &&
        "This browser will not store your work, so a refresh would lose it. " +
          "Use “Download my work” on the Practice page before you leave.",
    ];
    const text = messages.filter(Boolean).join(" ");
    if (banner.textContent !== text) banner.textContent = text;
  }

  function report() {
    reportedSize = store.entries.size;
    if (connected()) keeper.send("report", { entries: [...store.entries.values()], wanted });
  }

  // A report is lost if the connection drops, or if it is the first thing a restarted server hears.
  function repeatLostReport() {
    const unanswered = reportedSize > keeper.data.expected || keeper.data.waiting || wanted;
    if (unanswered && app.dataset.testScriptState === "notRunning") report();
  }

  function onConnection() {
    showStatus();
    // The server may have restarted and know nothing, or have missed a change of a control.
    if (connected() && !wasConnected) report();
    wasConnected = connected();
  }

  keeper.download = (what, { board, then } = {}) => {
    store.settle();
    wanted = { id: String(Math.random()), what, board, then };
    showStatus();
    report();
  };

  keeper.update = ({ data: bytes, setTriggerValue, parentElement }) => {
    const data = JSON.parse(new TextDecoder().decode(bytes));
    const firstWait = data.waiting && !keeper.data?.waiting;
    Object.assign(keeper, { data, send: setTriggerValue });
    if (!parentElement.contains(banner)) parentElement.append(banner, speaker);
    if (data.clear) return store.clear();
    const before = store.entries.size;
    data.outbox.forEach(store.keep);
    if (store.entries.size > before) store.dispatchEvent(new CustomEvent("change", { detail: { quiet: true } }));
    if (wanted && data.download?.id === wanted.id) {
      saveAs(data.download.name, data.download.text);
      wanted.then?.();
      wanted = null;
    }
    showStatus();
    if (firstWait || store.entries.size > Math.max(data.expected, reportedSize)) report();
    reportedSize = store.entries.size;
  };

  store.addEventListener("change", ({ detail }) => {
    showStatus();
    if (!detail.quiet) report();
  });
  keepFoldsOpen(app);
  setInterval(repeatLostReport, 1500);
  document.addEventListener("click", ({ target }) => {
    const what = target.closest?.("[data-download]")?.dataset.download;
    const unsettledName = document.querySelector(".name-box .notice:not([hidden]) button");
    if (what) unsettledName ? unsettledName.focus() : keeper.download(what);
    if (target.dataset?.copy)
      navigator.clipboard.writeText(target.dataset.copy).then(
        () => (target.textContent = "Copied"),
        () => getSelection().selectAllChildren(target.previousElementSibling), // a frame may refuse
      );
  });
  // The questions are not forms, because a form keeps what is typed from the server.
  document.addEventListener("keyup", ({ key, target }) => {
    if (key === "Enter" && target.matches("input[type=text]"))
      target.closest("[class*=st-key-question-]")?.querySelector("[class*=st-key-check-] button").click();
  });
  return keeper;
}

export default function (component) {
  (window.holdoutLabKeeper ??= startKeeper()).update(component);
}
