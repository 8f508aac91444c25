// The ledger board. Python computed every state; this looks one up and paints it.
function startBoard(root, opening, askForOutcomes) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const field = (name) => root.querySelector(`[name=${name}]`);
  const cards = all(".card");
  const original = root.dataset.original;
  const home = location.pathname;
  const tables = {};
  const history = [];

  // After a visit to another page, carry on where the learner left off.
  const { fromLink, ...linked } = opening;
  let state = (!fromLink && window.holdoutLabBoard) || linked;
  const solved = (id) => store.ofKind("challenge").some((entry) => entry.item === id);
  const challengeIds = all("[data-card]").map((card) => card.dataset.card);
  const suggested = challengeIds.find((id) => !solved(id)) ?? challengeIds[0];
  let asked = {};
  let savedClaim = store.ofKind("claim").at(-1)?.claim ?? "";

  const number = () => state.split + (state.allLabels ? 2 ** cards.length : 0);
  const held = (card) => (state.split & card.dataset.bits) === Number(card.dataset.bits);
  const audit = () => tables.audit[state.task];
  const waiting = () => tables.scores.outcomes !== state.outcomes;
  const hasScore = () => !tables.scores.unscored.includes(number());
  const commitment = () =>
    state.commitFirst && store.ofKind("commit").findLast((entry) => entry.value === position());
  const concealed = () => state.commitFirst && !commitment();
  const scoresSeen = () => new Set(store.ofKind("seen").map((entry) => entry.item));

  function position() {
    const holdout = cards.filter(held).map((card) => card.dataset.record);
    const parts = [`holdout=${holdout}`, `labels=${state.allLabels ? "all" : "training"}`];
    if (state.task) parts.push(`task=${state.task}`);
    if (state.outcomes !== original) parts.push(`outcomes=${state.outcomes}`);
    return parts.join("&");
  }

  function writeLink() {
    const parts = [position()];
    if (state.commitFirst) parts.push("mode=commit");
    if (state.challenge) parts.push(`challenge=${state.challenge}`);
    parts.push(...(location.search.match(/\bprojector=[\w-]+/i) ?? []));
    const search = `?${parts.join("&")}`;
    if (location.pathname !== home || location.search === search) return;
    try {
      window.history.replaceState(window.history.state, "", search);
    } catch {
      // Safari limits how often the address may change; the timer below catches up.
    }
  }

  const painted = new Map();
  function fill(node, html) {
    if (painted.get(node) !== html) node.innerHTML = html;
    painted.set(node, html);
  }
  const say = (name, html) => fill(root.querySelector(`[data-text=${name}]`), html);
  const panel = ({ panels, pieces }, name, index = number()) =>
    panels[name][index].map((piece) => pieces[piece]).join("");

  function paintControls() {
    cards.forEach((card, index) => {
      const side = held(card) ? "the holdout" : "training";
      card.ariaPressed = held(card);
      card.ariaLabel = `${card.dataset.record} outcome ${state.outcomes[index]}, in ${side}`;
      fill(card.querySelector("span"), state.outcomes[index]);
    });
    all("[name=task]").forEach((radio) => (radio.checked = radio.value === state.task));
    all("[name=outcome]").forEach((box, index) => (box.checked = state.outcomes[index] === "1"));
    field("labels").checked = state.allLabels;
    field("commit").checked = state.commitFirst;
    root.querySelector("[data-do=undo]").ariaDisabled = !history.length;
    const flags = { unnamed: !state.task, leaking: state.allLabels, concealed: concealed(), waiting: waiting() };
    Object.entries(flags).forEach(([name, on]) => root.classList.toggle(name, on));
  }

  function paintResults() {
    const blank = concealed() || waiting();
    for (const node of all("[data-panel]")) {
      const name = node.dataset.panel;
      const fromAudit = name in audit().panels;
      // State 0 holds nothing out, so it has no score to give away.
      fill(node, fromAudit ? panel(audit(), name) : panel(tables.scores, name, blank ? 0 : number()));
    }
    const verdict = root.querySelector(".verdict");
    verdict.dataset.admissible = audit().admissible.includes(number());
    say("map", concealed() ? "" : tables.scores.maps[Number(state.allLabels)]);
    root.querySelector(".map .current")?.classList.remove("current");
    root.querySelector(`[data-split="${state.split}"]`)?.classList.add("current");
    say("gap", concealed() ? "" : tables.scores.gap);
    fill(field("prediction"), ["", ...tables.scores.means].map((mean) => `<option>${mean}</option>`).join(""));
    const made = commitment();
    root.querySelector("[data-text=committed]").textContent = made
      ? `You predicted ${made.predicted}. Scores seen before committing: ${made.scores_seen ?? 0}.`
      : "";
  }

  function paintChallenges() {
    const active = state.challenge || suggested;
    for (const tab of all("[data-challenge]")) {
      const done = solved(tab.dataset.challenge);
      tab.ariaPressed = tab.dataset.challenge === active;
      tab.ariaLabel = tab.title = tab.dataset.name + (done ? " (solved)" : "");
      tab.classList.toggle("done", done);
    }
    for (const card of all("[data-card]")) {
      card.hidden = card.dataset.card !== active;
      card.classList.toggle("done", solved(card.dataset.card));
    }
    say("challenge-help", state.outcomes === original ? "" : "Challenges need the original outcomes.");
  }

  function paint() {
    paintControls();
    paintResults();
    paintChallenges();
  }

  function noteWhatWasSeen() {
    if (!concealed() && !waiting() && hasScore() && !scoresSeen().has(String(number())))
      store.add({ kind: "seen", item: String(number()) }, { quiet: true });
  }

  function creditChallenge() {
    const id = state.challenge || suggested;
    const needsCommit = "needsCommit" in root.querySelector(`[data-card=${id}]`).dataset;
    const eligible = state.outcomes === original && (needsCommit ? commitment() : !concealed());
    if (eligible && !solved(id) && audit().meets[id].includes(number()))
      store.add({ kind: "challenge", item: id, value: position() });
  }

  // Asks again after a while, because a request is lost when the connection is down.
  function fetchScores() {
    if (!waiting() || (asked.outcomes === state.outcomes && Date.now() - asked.at < 2000)) return;
    asked = { outcomes: state.outcomes, at: Date.now() };
    askForOutcomes(state.outcomes);
  }

  function show() {
    window.holdoutLabBoard = state;
    fetchScores();
    paint();
    writeLink();
    noteWhatWasSeen();
  }

  function change(changes, { undoable = true } = {}) {
    if (undoable) history.push(state);
    state = { ...state, ...changes };
    field("prediction").value = "";
    say("commit-help", "");
    say("record-help", "");
    show();
    creditChallenge();
  }

  function saveClaim({ record = false } = {}) {
    const claim = field("claim").value;
    if (claim === savedClaim && !record) return;
    savedClaim = claim;
    const { predicted = "", scores_seen = scoresSeen().size } = commitment() || {};
    store.add({ kind: "claim", value: position(), claim, predicted, scores_seen }, { record });
  }

  const actions = {
    undo() {
      const { commitFirst, challenge } = state;
      if (history.length) change({ ...history.pop(), commitFirst, challenge }, { undoable: false });
    },
    reset: () => change({ split: 0, allLabels: false, outcomes: original }),
    commit() {
      const predicted = field("prediction").value;
      const missing =
        (!state.task && "Name the task first.") ||
        (!hasScore() && "Put cards on both sides first.") ||
        (!predicted && "Choose your prediction first.");
      if (missing) return say("commit-help", missing);
      store.add({ kind: "commit", value: position(), predicted, scores_seen: scoresSeen().size });
      change({}, { undoable: false });
      field("commit").focus();
    },
    record() {
      if (concealed()) return say("record-help", "The record shows the score, so commit first.");
      saveClaim({ record: true });
    },
  };

  root.addEventListener("click", ({ target }) => {
    const node = target.closest("button, [data-split]");
    if (!node) return;
    const { bits, preset, split, outcomes, challenge, go } = node.dataset;
    if (bits) change({ split: held(node) ? state.split & ~bits : state.split | bits });
    else if (preset ?? split) change({ split: Number(preset ?? split) });
    else if (outcomes) change({ outcomes });
    else if (challenge ?? go) change({ challenge: challenge ?? go }, { undoable: false });
    else actions[node.dataset.do]();
    if (go) root.querySelector(`[data-challenge=${go}]`).focus();
  });
  root.addEventListener("change", ({ target }) => {
    const outcomes = () => all("[name=outcome]").map((box) => Number(box.checked)).join("");
    if (target.name === "task") change({ task: target.value });
    if (target.name === "labels") change({ allLabels: target.checked });
    if (target.name === "outcome") change({ outcomes: outcomes() });
    if (target.name === "commit") change({ commitFirst: target.checked }, { undoable: false });
    if (target.name === "claim") saveClaim();
  });

  const leaving = new AbortController();
  const { signal } = leaving;
  store.addEventListener("change", ({ detail }) => detail.quiet || paint(), { signal });
  window.addEventListener("pagehide", () => saveClaim(), { signal });
  document.addEventListener("visibilitychange", () => saveClaim(), { signal });
  // Streamlit clears the address on a menu click, without telling the board.
  const timers = [writeLink, fetchScores].map((job) => setInterval(job, 400));
  field("claim").value = savedClaim;

  return {
    update(scores, auditTable) {
      Object.assign(tables, { scores, audit: auditTable });
      if (!waiting()) asked = {};
      show();
      if (root.hidden && opening.challenge) creditChallenge();
      root.hidden = false;
    },
    stop() {
      saveClaim();
      leaving.abort();
      timers.forEach(clearInterval);
    },
  };
}

export default function ({ data, parentElement, setTriggerValue }) {
  const [opening, scores, audit] = new TextDecoder().decode(data).split("\n").map((text) => JSON.parse(text));
  const root = parentElement.querySelector(".board");
  root.send = setTriggerValue;
  root.board ??= startBoard(root, opening, (outcomes) => root.send("outcomes", outcomes));
  root.board.update(scores, audit);
  return () => {
    root.board.stop();
    delete root.board;
  };
}
