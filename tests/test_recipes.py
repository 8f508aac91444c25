"""The code in each “Do it in scikit-learn” panel prints the page's own number."""

import pytest

from lesson import panel, recipes
from lesson.sampling import Design

CASES = [
    (recipes.sampling_recipe, Design(20_640, 0.2)),
    (recipes.sampling_recipe, Design(500, 0.35, (2.0, 4.25), seed=7)),
    (recipes.peeking_recipe, 20, 5),
    (recipes.peeking_recipe, 5, 10),
    (recipes.precision_recipe, 0.1, 100),
    (recipes.precision_recipe, 0.01, 13),
    *((recipes.stability_recipe, change, 10) for change in ("append", "remove", "reorder")),
    *((recipes.panel_recipe, use, 16, 1.5, 0.3) for use in panel.USES),
    (recipes.blocks_recipe, 0.0),
    (recipes.blocks_recipe, 0.1),
    (recipes.pipeline_recipe, frozenset(), False),
    (recipes.target_leak_recipe,),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0].__name__)
def test_both_ways_print_the_pages_number(case, run_shown_code):
    make, *settings = case
    recipe = make(*settings)
    assert recipe.wrong != recipe.right
    run_shown_code(recipe.wrong)
    run_shown_code(recipe.right)
