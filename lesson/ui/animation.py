"""The sampling animation. The browser replays draws that Python made, with no server work."""

import numpy as np

from lesson.ui.components import component

FRAMES = 300
PLAYER = """<div class="drift">
  <div class="player">
    <button data-do="toggle"></button><button data-do="step">Step</button>
    <button data-do="restart">Restart</button>
    <label>Speed <select><option value="1">slow</option><option value="3" selected>normal</option>
      <option value="20">fast</option></select></label>
    <span data-testid="draw"></span>
  </div>
  <div class="samplers"></div>
</div>"""
DRIFT = component("drift", "drift.js", html=PLAYER, css="drift.css")


def show(drifts: dict[str, np.ndarray], names: list[str], description: str) -> None:
    frames = {sampler: values[:FRAMES] for sampler, values in drifts.items()}
    widest = max(np.abs(values).max() for values in frames.values())
    data = {
        "samplers": {sampler: values.round(1).tolist() for sampler, values in frames.items()},
        "names": names,
        "limit": 5 * int(widest // 5 + 1),
        "description": description,
    }
    DRIFT(key="drift", data=data)
