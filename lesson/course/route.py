"""The course's pages in order, with what each one teaches."""

from dataclasses import dataclass
from urllib.parse import urlencode


@dataclass(frozen=True)
class Stop:
    slug: str  # the page's address, and with underscores its script in pages/
    name: str
    question: str
    learn: str = ""
    recap: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        return "/" if self is HOME else f"/{self.slug}"

    def address(self, app: str, parts: dict[str, str]) -> str:
        return f"{app.rstrip('/')}{self.path}?{urlencode(parts, safe=',')}"

    @property
    def script(self) -> str:
        return f"pages/{self.slug.replace('-', '_')}.py"


OPENER = Stop(
    "why-hold-out",
    "Why hold out?",
    "Why hide data from your model?",
    "See a model score perfectly on what it has seen, and badly on what it has not.",
    (
        "A model’s error on the rows that it learned from says little about new rows.",
        "So hide some rows from it, and score it on those. The other lessons are about how "
        "information still gets through.",
        "This does not show that simpler is always better: a straight line misses too.",
    ),
)
LESSONS = (
    Stop(
        "ledger",
        "The ledger",
        "Can a perfect score mean nothing?",
        "Choose a split that fits the task, and check every loss by hand.",
        (
            "Name the task first. No split suits both returning and unseen players.",
            "Separate rows are not separate players, and separate players do not mend a fit that "
            "read the answers.",
            "The mean covers every holdout row, and the split is fixed before you see it.",
            "An admissible split supports its own task and no more. It does not show that the "
            "sample is representative, that the world stays the same, that anything is causal, or "
            "that a product is ready.",
        ),
    ),
    Stop(
        "sampling",
        "Sampling drift",
        "Does a random test set look like the whole table?",
        "Measure how far a random test set drifts, and pin it by stratifying.",
        (
            "A random test set matches the table on average, but you only get one. Every score "
            "computed on it inherits its drift.",
            "Rare strata and small tables drift most. Stratifying leaves only rounding.",
            "Stratifying steadies the column that you chose, and what follows it. It does not stop "
            "leaks, and it may barely steady a model’s score.",
        ),
    ),
    Stop(
        "peeking",
        "Peeking",
        "Why must the test set stay locked?",
        "See a test score climb on pure noise, and choose models without spending the test set.",
        (
            "A score that you chose by is no longer a test. More looks and fewer rows flatter it "
            "more.",
            "Choose on a validation set or by cross-validation inside training. Open the test set "
            "once.",
            "What you notice while exploring shapes the model too, and nothing detects that "
            "afterwards. Split first.",
        ),
    ),
    Stop(
        "test-size",
        "Test size",
        "How many test rows are enough?",
        "Put an interval on a score, and work out the rows that a comparison needs.",
        (
            "Precision comes from the number of test rows, not from their share of the table.",
            "Aim for an interval narrower than the difference that you need to see. With few "
            "errors, use Wilson’s.",
            "These intervals assume independent rows. With several rows per person, count people.",
        ),
    ),
    Stop(
        "stable-split",
        "Stable splits",
        "Does your split survive new rows?",
        "Keep old rows on their side as the table changes, by hashing an id.",
        (
            "A seed repeats a split for one exact table, and for no other.",
            "A hash of a lasting id decides each row alone. The sizes come out near the target, "
            "with no promise of hitting it.",
            "Row position does not last, and an id that rows share makes an accidental group "
            "split.",
        ),
    ),
    Stop(
        "groups-time-space",
        "Groups, time, space",
        "When is a random split the wrong split?",
        "Match the splitter to the task when rows share a person, a time or a place.",
        (
            "Hold out what will be new in use: whole groups, later times, whole regions.",
            "A group split may still train on the future, and a split by time may still share "
            "groups. Some tasks need both.",
            "The right splitter removes the flattery, not the noise. Hold out enough independent "
            "groups.",
        ),
    ),
    Stop(
        "fitting-boundary",
        "Fitting boundary",
        "Can a perfect split still leak?",
        "Keep every fitted step, and every column, on the right side of the split.",
        (
            "Fit anything that learns from data on training rows, then apply it frozen. "
            "scikit-learn’s Pipeline does that for scalers and selectors. Oversampling needs "
            "imbalanced-learn’s, and a threshold needs TunedThresholdClassifierCV.",
            "Leaks differ in size. You only know which were small by doing it properly.",
            "No split exposes a column that is filled in after the outcome. Ask of each column "
            "whether it exists when you predict.",
        ),
    ),
)
TOOLS = (
    Stop("practice", "Practice", "Have you got it?"),
    Stop("homework", "Homework", "What is your homework?"),
    Stop("find-the-leak", "Find the leak", "Which line leaks?"),
    Stop("audit", "Audit your split", "Does your own split hold up?"),
    Stop("course", "Route and glossary", "What will you learn?"),
    Stop("teach", "For teachers", "How do you teach a class with it?"),
)
ROUTE = (OPENER, *LESSONS)
STOPS = {stop.slug: stop for stop in (*ROUTE, *TOOLS)}
HOME = LESSONS[0]


def after(stop: Stop) -> Stop:
    """The next page of the course. The last lesson leads to the audit."""
    return (*ROUTE, STOPS["audit"])[ROUTE.index(stop) + 1]
