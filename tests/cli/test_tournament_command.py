import pytest

from ttt.contests.rating import START


def table(result):
    (_, *columns), *rows = map(str.split, result.stdout.splitlines())
    return {name: dict(zip(columns, figures, strict=True)) for name, *figures in rows}


def test_every_bot_can_enter_and_the_table_adds_up(ttt):
    rows = table(ttt("tournament easy medium hard mcts bruck --games 4 --seconds 0.002"))
    assert set(rows) == {"easy", "medium", "hard", "mcts", "bruck"}
    assert rows["hard"]["Lost"] == "0"
    assert sum(int(row["Elo"]) for row in rows.values()) == 5 * START
    scores = [float(row["Score"]) for row in rows.values()]
    assert scores == sorted(scores, reverse=True)
    for name, row in rows.items():
        others = set(rows) - {name}
        assert sum(int(row[column]) for column in ("Won", "Drawn", "Lost")) == 16
        assert sum(float(row[other]) for other in others) == float(row["Score"])
        assert all(float(row[other]) + float(rows[other][name]) == 4 for other in others)


def test_the_same_seed_gives_the_same_table(ttt):
    first, again, other = (ttt(f"tournament easy medium hard bruck --seed {s}") for s in (1, 1, 2))
    assert first.stdout == again.stdout != other.stdout


def test_a_bot_that_enters_twice_is_numbered(ttt):
    assert set(table(ttt("tournament easy medium easy --size 4"))) == {"easy#1", "medium", "easy#2"}


def test_progress_goes_to_standard_error(ttt):
    assert ttt("tournament easy hard --games 2").stderr == "Played 1/2\nPlayed 2/2\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hard", "at least two bots"),
        ("hard human", "'human' is not one of"),
        ("hard easy --games 0", "--games"),
        ("hard bruck --size 5", "bruck does not play on a 5x5 board"),
    ],
)
def test_bad_arguments_are_refused(ttt, arguments, cause):
    result = ttt(f"tournament {arguments}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
