import contextlib
import io

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=80,
    suppress_health_check=list(HealthCheck),
)  # fmt: skip
settings.load_profile("quick")


@pytest.fixture
def run_shown_code():
    """Run code as the learner sees it. Checks its last comment, and returns its variables."""

    def run(code):
        output, variables = io.StringIO(), {}
        with contextlib.redirect_stdout(output):
            exec(code, variables)
        assert f"# prints: {output.getvalue().strip()}" == code.splitlines()[-1]
        return variables

    return run
