// Replays the draws: a bar for the current one, and a dot for each one before it.
const element = (name, className, textContent = "") =>
  Object.assign(document.createElement(name), { className, textContent });

function startPlayer(root) {
  const toggle = root.querySelector("[data-do=toggle]");
  const speed = root.querySelector("select");
  const counter = root.querySelector("[data-testid=draw]");
  let tracks = [];
  let limit, draws, shown, source, request;
  let lastStep = 0;
  let playing = false;

  function step() {
    const draw = shown++ % draws;
    for (const { values, bar, dots, number } of tracks) {
      const value = values[draw];
      bar.style.transform = `scaleX(${value / limit})`;
      number.textContent = `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}%`;
      if (shown > draws) continue; // on later rounds, every dot is already there
      const dot = element("i", "");
      dot.style.left = `${50 + (50 * value) / limit}%`;
      dot.style.top = `${(draw * 37) % 80}%`; // only keeps dots apart
      dots.append(dot);
    }
    counter.textContent = `Draw ${draw + 1} of ${draws}`;
  }

  function frame(now) {
    if (now - lastStep >= 1000 / speed.value) {
      lastStep = now;
      step();
    }
    request = requestAnimationFrame(frame);
  }

  function play(on) {
    playing = on;
    toggle.textContent = on ? "Pause" : "Play";
    cancelAnimationFrame(request);
    if (on) request = requestAnimationFrame(frame);
  }

  function restart() {
    tracks.forEach(({ dots }) => dots.replaceChildren());
    shown = 0;
    lastStep = performance.now();
    step();
  }

  function panel(sampler, rows, { names, description }) {
    const box = element("div", `sampler ${sampler.toLowerCase()}`);
    box.role = "img";
    box.ariaLabel = `${sampler} sampler: ${description}`;
    box.append(element("b", "", `${sampler} sampler`));
    names.forEach((name, index) => {
      const [track, bar, dots, number] = ["track", "now", "dots", "number"].map((c) => element("div", c));
      track.append(bar, dots);
      box.append(element("span", "", name), track, number);
      tracks.push({ values: rows.map((row) => row[index]), bar, dots, number });
    });
    const scale = element("div", "scale");
    scale.append(...[`−${limit}%`, "no drift", `+${limit}%`].map((text) => element("span", "", text)));
    box.append(scale);
    return box;
  }

  const actions = { toggle: () => play(!playing), step: () => (play(false), step()), restart };
  root.addEventListener("click", ({ target }) => actions[target.dataset.do]?.());
  speed.addEventListener("change", () => root.style.setProperty("--move", `${0.6 / speed.value}s`));
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);

  return {
    load(data) {
      if (source === JSON.stringify(data)) return;
      source = JSON.stringify(data);
      const samplers = Object.entries(data.samplers);
      [tracks, limit, draws] = [[], data.limit, samplers[0][1].length];
      root.querySelector(".samplers").replaceChildren(...samplers.map(([name, rows]) => panel(name, rows, data)));
      restart();
    },
    stop: () => play(false),
  };
}

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".drift");
  (root.player ??= startPlayer(root)).load(data);
  return () => root.player.stop();
}
