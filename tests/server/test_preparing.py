from lesson.board.states import score_table
from lesson.server import preparing


def test_what_another_process_prepared_is_not_computed_again(monkeypatch, capsys):
    one_of_each = {preparing.function_of(job): job for job in preparing.jobs()}
    monkeypatch.setattr(preparing, "jobs", one_of_each.values)
    for function in one_of_each:
        function.cache_clear()
    preparing.prepare_class()
    assert preparing.READY in capsys.readouterr().out
    for function, (*_, arguments) in one_of_each.items():
        misses = function.cache_info().misses
        function(*arguments)
        assert function.cache_info().misses == misses, function
    outcomes = one_of_each[score_table][2]
    assert score_table(*outcomes) == score_table.__wrapped__(*outcomes)
