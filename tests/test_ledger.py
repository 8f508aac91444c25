from collections import Counter
from fractions import Fraction as F

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lesson.admissibility import Task
from lesson.ledger import CHANGING_OUTCOMES, OUTCOMES, RECORDS, Ledger, every_split


def oracle(holdout, all_labels, outcomes):
    """The subject again, in floats and pandas."""
    rows = pd.DataFrame({"who": list("AABBCCDD"), "y": outcomes}, index=RECORDS)
    held, train = rows[rows.index.isin(holdout)], rows[~rows.index.isin(holdout)]
    if held.empty or train.empty:
        return None, False, False
    read = rows if all_labels else train
    predicted = held.who.map(read.groupby("who").y.mean()).fillna(read.y.mean())
    met = held.who.isin(train.who)
    return (predicted - held.y) ** 2, not all_labels and not met.any(), not all_labels and met.all()


def assert_matches_oracle(ledger):
    losses, unseen, returning = oracle(ledger.holdout, ledger.all_labels, ledger.outcomes)
    assert (ledger.supports(Task.UNSEEN), ledger.supports(Task.RETURNING)) == (unseen, returning)
    if losses is None:
        assert ledger.mean_loss is None and not ledger.losses
    else:
        assert ledger.losses == pytest.approx(losses.to_dict())
        assert float(ledger.mean_loss) == pytest.approx(losses.mean())


@pytest.mark.parametrize("outcomes", [OUTCOMES, CHANGING_OUTCOMES])
@pytest.mark.parametrize("all_labels", [False, True])
def test_every_state_matches_the_oracle(all_labels, outcomes):
    splits = every_split(all_labels, outcomes)
    assert len({split.holdout for split in splits}) == 256
    for ledger in splits:
        assert_matches_oracle(ledger)


@given(st.frozensets(st.sampled_from(RECORDS)), st.booleans(), st.tuples(*[st.integers(0, 1)] * 8))
def test_any_outcomes_match_the_oracle(holdout, all_labels, outcomes):
    assert_matches_oracle(Ledger(holdout, all_labels, outcomes))


@pytest.mark.parametrize(
    ("holdout", "all_labels", "fallback", "losses", "mean", "shared"),
    [
        ("A2 B2 C2 D2", False, "1/2", "0 0 0 0", "0", 4),
        ("B1 B2 D1 D2", False, "1/2", "1/4 1/4 1/4 1/4", "1/4", 0),
        ("B1 B2 D1 D2", True, "1/2", "0 0 0 0", "0", 0),
        ("D1 D2", False, "1/3", "4/9 4/9", "4/9", 0),
        ("A2 D1 D2", False, "2/5", "0 9/25 9/25", "6/25", 1),
        ("A2 B2 D1 D2", False, "1/2", "0 0 1/4 1/4", "1/8", 2),
        ("C1 C2 D1 D2", False, "0", "1 1 1 1", "1", 0),
    ],
)
def test_reference_splits(holdout, all_labels, fallback, losses, mean, shared):
    ledger = Ledger(frozenset(holdout.split()), all_labels)
    assert (ledger.fallback, ledger.mean_loss) == (F(fallback), F(mean))
    assert list(ledger.losses.values()) == [F(loss) for loss in losses.split()]
    assert len(ledger.players_on_both_sides) == shared


def test_reference_counts():
    scored = [split for split in every_split() if split.has_score]
    assert len(scored) == 254
    assert len({split.mean_loss for split in scored}) == 14
    perfect = [split for split in scored if split.mean_loss == 0]
    assert len(perfect) == 80
    assert perfect == [split for split in scored if split.supports(Task.RETURNING)]
    unseen = Counter(str(split.mean_loss) for split in scored if split.supports(Task.UNSEEN))
    assert unseen == {"1/4": 4, "4/9": 4, "2/3": 4, "1": 2}
