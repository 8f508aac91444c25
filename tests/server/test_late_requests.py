from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.learner import Learner
from tests.harness import holdout_lab, run_apart


def test_a_drag_that_ends_after_its_picture_has_gone_is_ignored():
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

    with holdout_lab() as server:
        run_apart(drag_too_late(learner := Learner(server, 0, "test-size")))
    assert learner.query == "first=90&second=90"
