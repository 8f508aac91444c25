// Keeps the server's copy of the saved work in step, and tells the learner when it cannot.
function startKeeper() {
  const app = document.querySelector("[data-testid=stApp]");
  const banner = Object.assign(document.createElement("p"), { className: "banner", role: "alert" });
  const speaker = Object.assign(document.createElement("p"), { className: "spoken", role: "status" });
  const keeper = { wantedRecord: null };
  let reachable = true;
  let touchedAt = 0; // when a control was used that the server has not yet answered
  const connected = () => reachable && app.dataset.testConnectionState === "CONNECTED";
  let wasConnected = true;
  let reportedSize = 0;

  function showStatus() {
    document.body.classList.toggle("disconnected", !connected());
    const messages = [
      !connected() && "No connection to the server. Results that need it are hidden until it is back.",
      store.blocked &&
        "This browser will not store your work, so a refresh would lose it. " +
          "Use “Download my work” on the Practice page before you leave.",
    ];
    const text = messages.filter(Boolean).join(" ");
    if (banner.textContent !== text) banner.textContent = text;
  }

  function report() {
    reportedSize = store.entries.size;
    if (connected()) keeper.send("report", { entries: [...store.entries.values()], record: keeper.wantedRecord });
  }

  // A report is lost if the connection drops, or if it is the first thing a restarted server hears.
  function repeatLostReport() {
    if (reportedSize > keeper.data.expected && app.dataset.testScriptState === "notRunning") report();
  }

  function download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function onConnection() {
    showStatus();
    // The server may have restarted and know nothing, or have missed a change of a control.
    if (connected() && !wasConnected) report();
    wasConnected = connected();
  }

  // A dropped network can leave the websocket looking open. Being offline proves nothing either:
  // the server may be this very computer. So when in doubt, ask the server.
  async function probe() {
    const unanswered = touchedAt && Date.now() - touchedAt > 1000;
    if (reachable && navigator.onLine && !unanswered) return;
    touchedAt = 0;
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(4000) };
    reachable = await fetch(location.pathname, options).then(() => true, () => false);
    onConnection();
  }

  // Streamlit replaces a result's element, so screen readers follow one lasting region instead.
  const lastSaid = new Map();
  const results = () => [...app.querySelectorAll("[data-result]")];
  let speaking = null;
  function speakChanges() {
    speaking = null;
    const changed = results()
      .filter((node) => lastSaid.get(node.dataset.result) !== node.textContent)
      .filter((node) => getComputedStyle(node).visibility === "visible");
    changed.forEach((node) => lastSaid.set(node.dataset.result, node.textContent));
    if (changed.length) speaker.textContent = changed.map((node) => node.textContent).join(" ");
  }
  function onPageChange() {
    // A page's opening results are not news, unless they are marked as fresh.
    for (const { dataset, textContent } of results())
      if (!lastSaid.has(dataset.result)) lastSaid.set(dataset.result, "fresh" in dataset ? "" : textContent);
    speaking ??= setTimeout(speakChanges, 400);
  }

  keeper.update = ({ data: bytes, setTriggerValue, parentElement }) => {
    const data = JSON.parse(new TextDecoder().decode(bytes));
    Object.assign(keeper, { data, send: setTriggerValue });
    if (!parentElement.contains(banner)) parentElement.append(banner, speaker);
    if (data.clear) return store.clear();
    data.outbox.forEach(store.keep);
    if (data.download && data.download.id === keeper.wantedRecord) {
      keeper.wantedRecord = null;
      download(data.download);
    }
    showStatus();
    if (store.entries.size > Math.max(data.expected, reportedSize)) report();
    reportedSize = store.entries.size;
  };

  store.addEventListener("change", ({ detail }) => {
    keeper.wantedRecord = detail.record ?? keeper.wantedRecord;
    showStatus();
    if (!detail.quiet) report();
  });
  setInterval(repeatLostReport, 1500);
  setInterval(probe, 1500);
  for (const type of ["pointerup", "keyup"])
    document.addEventListener(type, ({ target }) => {
      if (!target.closest?.(".board, .drift")) touchedAt ||= Date.now();
    });
  new MutationObserver(() => (touchedAt = 0)).observe(app, { attributeFilter: ["data-test-script-state"] });
  window.addEventListener("offline", probe);
  new MutationObserver(onConnection).observe(app, { attributeFilter: ["data-test-connection-state"] });
  new MutationObserver(onPageChange).observe(app, { childList: true, subtree: true });
  return keeper;
}

export default function (component) {
  (window.holdoutLabKeeper ??= startKeeper()).update(component);
}
