import json

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.learner import Learner
from tests.harness import holdout_lab, run_apart


@pytest.fixture(scope="module")
def server():
    with holdout_lab() as running:
        yield running


def test_a_drag_that_ends_after_its_picture_has_gone_is_ignored(server):
    async def drag_too_late(learner):
        learner.query = "first=90"
        await learner.arrive()
        stage = learner.components["stage"]
        (other,) = (c for c in learner.controls.values() if c.element.label.endswith("the other"))
        equally_good = WidgetState(id=other.element.id)
        equally_good.string_array_value.data.append("90%")
        await learner.rerun(equally_good, other.fragment)
        assert "stage" not in learner.components
        learner.components["stage"] = stage
        await learner.release_the_slider()  # a page that fails raises here
        await learner.leave()

    run_apart(drag_too_late(learner := Learner(server, 0, "test-size")))
    assert learner.query == "first=90&second=90"


def test_work_that_is_saved_during_a_drag_does_not_undo_it(server):
    def opening(learner):
        return json.loads(learner.components["stage"].element.bytes.partition(b"\n")[0])["edition"]

    async def save_meanwhile(learner):
        await learner.arrive()
        before = opening(learner)
        await learner.tell("stage", "settings", [1])
        assert learner.query == "rows=1"
        learner.query = ""  # the report left before the new address came
        await learner.guess()
        assert opening(learner) == before
        await learner.rerun()  # but the same address with no report is the Back button
        assert opening(learner) != before
        await learner.leave()

    run_apart(save_meanwhile(Learner(server, 0, "stable-split")))
