"""Questions on making a split of the housing table: sizes, strata, drift and new rows."""

from inspect import cleandoc

from lesson import hashing
from lesson.course.question import Choice, Dice, Number
from lesson.split_sizes import sizes
from lesson.support import libraries
from lesson.support.words import signed


def split_sizes(dice: Dice) -> Number:
    rows, share = dice.pick(range(1_003, 9_000, 20)), dice.pick((0.1, 0.2, 0.25, 0.3))
    train, test = sizes(rows, share)
    return Number(
        prompt=f"You split {rows:,} rows with `train_test_split(..., test_size={share})`. How many "
        "rows are left for training?",
        right=train,
        tolerance=0,
        slips=[
            (test, "That is the test set. The question asks for the other side."),
            (train + 1, "Nearly: scikit-learn rounds the test set up."),
        ],
        hint="The test set is rounded up to whole rows, and training gets the rest.",
        solution=f"{rows:,} × {share} rounds up to {test:,}, which leaves {train:,}.",
        code=cleandoc(
            f"""
            from sklearn.model_selection import train_test_split

            train, test = train_test_split(range({rows}), test_size={share})
            assert len(train) + len(test) == {rows}
            print(len(train))"""
        ),
    )


def bucket_count(dice: Dice) -> Number:
    low, high = dice.pick(((1.5, 3.0), (3.0, 4.5), (4.5, 6.0)))
    incomes = sorted([high, high, low, *(dice.pick(range(5, 80, 3)) / 10 for _ in range(6))])
    inside = sum(low < income <= high for income in incomes)
    return Number(
        prompt=f"Bucket these incomes with `pd.cut`: {', '.join(f'{x:g}' for x in incomes)}. How "
        f"many fall in the stratum from {low:g} to {high:g}?",
        right=inside,
        tolerance=0,
        slips=[
            (
                sum(low <= x < high for x in incomes),
                "You closed the stratum on the left. It is closed on the right.",
            ),
            (
                sum(low <= x <= high for x in incomes),
                "A value on a cut point belongs to one stratum only: the lower.",
            ),
            (sum(low < x < high for x in incomes), "A value on the upper cut point is inside."),
        ],
        hint="Each stratum includes its upper edge, but not its lower one.",
        solution=f"Count the incomes above {low:g} and up to {high:g}: {inside}.",
        code=cleandoc(
            f"""
            import pandas as pd

            strata = pd.cut({incomes}, [0, 1.5, 3, 4.5, 6, float("inf")])
            print(strata.value_counts()[{high}])"""
        ),
    )


def measure_drift(dice: Dice) -> Number:
    stratum = dice.pick(range(200, 900, 50))
    held = stratum // 5 + dice.pick((-9, -7, -6, 5, 8, 11))
    overall, in_test = stratum / 5_000, held / 1_000
    drift = in_test / overall - 1
    return Number(
        prompt=f"A stratum has {stratum} of a table’s 5,000 rows, and {held} of the 1,000 test "
        "rows. What is its drift, in percent, with its sign?",
        right=drift,
        tolerance=0.001,
        percent=True,
        slips=[
            (
                in_test - overall,
                "That is the difference in points. Drift is relative: divide the shares.",
            ),
            (-drift, "Check the sign. Drift is negative when the test set has too few."),
            (drift + 1, "That is the ratio of the shares. Subtract 1."),
        ],
        hint="Drift is 100 × (share in the test set ÷ share in the table − 1).",
        solution=f"100 × ({in_test:g} ÷ {overall:g} − 1) = {signed(100 * drift)}%.",
        code=f'print(f"{{({held} / 1000) / ({stratum} / 5000) - 1:+.2%}}")',
    )


def seed_42(dice: Dice) -> Number:
    libraries.load()
    from lesson import sampling  # the right answer is scikit-learn's own split of the table

    design = sampling.textbook()
    counts = sampling.seeded_counts(design)
    at_random, stratified = (sampling.drift(c, design.strata)[3] / 100 for c in counts.values())
    share, (low, high) = design.strata.shares[3], design.cuts[2:4]
    return Number(
        prompt=f"The sampling lesson holds out {design.test_share:.0%} of the whole housing table. "
        f"By how many percent does the random split with seed {design.seed} misstate stratum 4? "
        "Give the sign.",
        right=at_random,
        tolerance=0.001,
        percent=True,
        slips=[
            (
                -at_random,
                "The size is right. But the test set has too few of them, so the sign is minus.",
            ),
            (stratified, "That is the stratified split. Read the random one."),
            (at_random * share, "That is the difference in points, not the relative drift."),
        ],
        hint="The lesson on sampling drift gives each stratum’s drift, and so does its code.",
        solution=f"The test set has {counts['Random'][3]} such districts where "
        f"{share * design.test_rows:.0f} would be fair: {signed(100 * at_random)}%.",
        code=cleandoc(
            f"""
            # The sampling lesson offers housing.csv under “Do it in scikit-learn”.
            import pandas as pd
            from sklearn.model_selection import train_test_split

            housing = pd.read_csv("housing.csv")
            fourth = housing["median_income"].between({low}, {high}, inclusive="right")
            _, test = train_test_split(
                fourth, test_size={design.test_share}, random_state={design.seed}
            )
            print(f"{{test.mean() / fourth.mean() - 1:+.2%}}")"""
        ),
    )


def seed_and_growth(dice: Dice) -> Choice:
    return Choice(
        prompt="Your table grows every week, and you split it again with the same seed. Why is "
        "that unsafe?",
        options={
            "safe": (
                "It is safe: the seed fixes the split",
                "It fixes the split of one exact table. A longer table is shuffled differently.",
            ),
            "new": (
                "The new rows all land in the test set",
                "They are spread over both sides. The trouble is with the old rows.",
            ),
            "old": (
                "Old rows change side",
                "So the new test set holds rows that earlier models trained on.",
            ),
        },
        right="old",
        hint="What does the shuffle depend on, besides the seed?",
        solution="The shuffle depends on the number of rows. The code adds one row to a table, and "
        "counts the old rows that change side.",
        code=cleandoc(
            """
            from sklearn.model_selection import train_test_split

            def test_rows(rows):
                _, test = train_test_split(range(rows), test_size=0.2, random_state=42)
                return set(test)

            old = set(range(20_640))
            moved = (test_rows(20_640) ^ test_rows(20_641)) & old
            print(len(moved))"""
        ),
    )


def lasting_split(dice: Dice) -> Number:
    first = dice.pick(range(1_000, 90_000, 37))
    rows = dice.pick((6, 7, 8))
    old = [hashing.in_test(str(n), 0.3) for n in range(first, first + rows)]
    return Number(
        prompt=f"Write a split that survives new rows: a row is in the test set when the CRC-32 of "
        f"its id, as 8 little-endian bytes, is below 0.3 × 2³². Of the {rows} ids from {first} to "
        f"{first + rows - 1}, how many are in the test set after 1,000 more rows arrive?",
        right=sum(old),
        tolerance=0,
        slips=[
            (rows - sum(old), "Those are the training rows. The test rows hash below the limit."),
            (0.3 * rows, "That is the average. These ids have one exact answer."),
        ],
        hint="New rows change nothing. Run the rule in Python: see the lesson on stable splits.",
        solution=f"Each id is decided alone, so it is {sum(old)} before and after. The code shows "
        "that.",
        code=cleandoc(
            f"""
            from zlib import crc32

            def test_ids(ids):
                return {{i for i in ids if crc32(i.to_bytes(8, "little")) < 0.3 * 2**32}}

            old = set(range({first}, {first + rows}))
            grown = old | set(range({first + rows}, {first + rows + 1_000}))
            assert test_ids(grown) & old == test_ids(old)  # no old row moved
            print(len(test_ids(old)))"""
        ),
    )
