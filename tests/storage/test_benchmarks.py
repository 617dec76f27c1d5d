"""The benchmarks of storage run, and judge what they find. Their timings are not judged here."""

from tests.test_saved_benchmarks import figures_of


def test_the_crash_benchmark_passes_a_true_log_and_catches_tampered_ones():
    figures = figures_of("crashes.py --tables 2 --kills 1")
    for fault in "events lost", "moves doubled", "games left unfinished":
        assert figures["Play", fault][1] == "0"
    assert figures["Tampered logs", "caught"] == ("6 logs", "6")


def test_the_append_benchmark_stores_every_move_that_is_due():
    figures = figures_of("appends.py --seconds 0.1")
    for subject in "The event log on sqlite", "One bare SQLite commit each":
        assert figures[subject, "median ms"][0] == "50 moves"
