import pytest

from ttt.clock import Clock


def test_a_stopped_clock_charges_nobody_and_has_no_flag_to_fall():
    clock = Clock.full(60, 2, seats=3)
    assert clock.stop(now=1000).remaining_ms == (60_000,) * 3
    assert clock.falls_at is None


def test_only_the_running_seat_is_charged():
    clock = Clock.full(60, 0, seats=2).start(1, at=100).stop(now=102.5)
    assert (clock.remaining_ms, clock.running) == ((60_000, 57_500), None)


def test_the_flag_falls_when_the_time_that_is_left_has_passed():
    clock = Clock.full(60, 0, seats=2).start(0, at=100).stop(now=110).start(0, at=200)
    assert clock.falls_at == 250
    assert clock.stop(now=999).remaining_ms == (0, 60_000)


def test_nothing_is_charged_before_a_start_that_lies_ahead():
    assert Clock.full(60, 0, seats=2).start(0, at=100).stop(now=95).remaining_ms[0] == 60_000


def test_a_charge_can_be_capped():
    assert Clock.full(60, 0, seats=2).start(0, at=0).stop(now=30, most=1).remaining_ms[0] == 59_000


def test_a_move_earns_the_increment():
    assert Clock.full(60, 2, seats=2).reward(1).remaining_ms == (60_000, 62_000)


@pytest.mark.parametrize(("seconds", "increment"), [(1, 0), (1, 600), (60, 2), (86_400, 0)])
def test_a_seat_that_spends_its_allowance_on_every_move_never_runs_out(seconds, increment):
    clock = Clock.full(seconds, increment, seats=2)
    for _ in range(181):  # X's moves on a full 19×19 board
        clock = clock.start(0, at=0).stop(now=clock.allowance(0))
        assert clock.remaining_ms[0] > 0
        clock = clock.reward(0)
