"""The benchmarks page, and the figures that other pages quote, follow from the saved results."""

from datetime import date

import pytest

from benchmarks.page import MissingFigureError, fill_quotations, pages, render
from benchmarks.saving import Figure, Run, Saved, load_all

QUOTATION = "It wins <!-- figure trial: Ann: wins: .0f -->{}<!-- end -->%."


def run_of(*figures, command="python trial.py", commit="abc1234", machine="a laptop"):
    return Run(command, machine, commit, date(2026, 1, 2), list(figures))


def results_of(*runs):
    return {"trial": Saved("A trial", "It is counted.", list(runs))}


def tables_of(*figures):
    blocks = render(results_of(run_of(*figures))).split("\n\n")
    return [block.splitlines() for block in blocks if block.startswith("|")]


def test_every_page_is_as_the_script_would_write_it():
    for path, text in pages(load_all()).items():
        assert path.read_text("utf-8") == text, f"Run python -m benchmarks.page for {path.name}."


def test_a_table_has_subjects_by_measures_and_states_a_shared_sample_once():
    assert tables_of(
        Figure("Ann", "wins", "10 games", 60, 2),
        Figure("Ann", "ms a move", "10 games", 3),
        Figure("Bob", "wins", "10 games", 40, 2),
    ) == [
        [
            "| 10 games | Wins | ms a move |",
            "|---|--:|--:|",
            "| Ann | 60.0 ± 2.0 | 3.0 |",
            "| Bob | 40.0 ± 2.0 |  |",
        ]
    ]


def test_subjects_share_a_table_only_if_a_chain_of_measures_joins_them():
    pairs = [("Ann", "wins"), ("Cy", "loners"), ("Dee", "seconds")]
    pairs += [("Bob", "wins"), ("Bob", "loners")]
    tables = tables_of(*(Figure(subject, measure, "1 game", 1) for subject, measure in pairs))
    subjects = [[row.split()[1] for row in table[2:]] for table in tables]
    assert subjects == [["Ann", "Cy", "Bob"], ["Dee"]]


def test_samples_that_differ_go_beside_their_subjects():
    [table] = tables_of(Figure("Ann", "wins", "10 games", 6), Figure("Bob", "wins", "8 games", 4))
    assert table[0] == "|  | Wins | Sample |"
    assert table[2:] == ["| Ann | 6.0 | 10 games |", "| Bob | 4.0 | 8 games |"]


def test_many_measures_go_down_the_side_each_with_its_sample():
    [table] = tables_of(Figure("Ann", "wins", "10 games", 6), Figure("Ann", "loners", "9 hands", 1))
    assert table[0] == "|  | Ann | Sample |"
    assert table[2:] == ["| Wins | 6.0 | 10 games |", "| Loners | 1.0 | 9 hands |"]


def test_a_section_gives_the_method_and_the_origin_of_every_run():
    page = render(
        results_of(
            run_of(Figure("Ann", "wins", "1 game", 1), command="a"),
            run_of(Figure("Bob", "wins", "1 game", 1), command="b"),
            run_of(
                Figure("Cy", "wins", "1 game", 1), command="c", commit="fff0000", machine="a rack"
            ),
        )
    )
    assert "Unless another is named, the machine is a laptop." in page
    assert "## A trial\n\nIt is counted.\n" in page
    assert "Measured 2026-01-02 at commit abc1234:\n\n```sh\na\nb\n```" in page
    assert "Measured 2026-01-02 at commit fff0000 (a rack):\n\n```sh\nc\n```" in page


def test_a_quotation_is_replaced_by_the_saved_figure_in_its_own_format():
    results = results_of(run_of(Figure("Ann", "wins", "10 games", 60.4, 2.2)))
    assert fill_quotations(QUOTATION.format("99"), results) == QUOTATION.format("60 ± 2")


def test_no_figure_is_quoted_from_a_benchmark_without_results():
    assert fill_quotations(QUOTATION.format("99"), {}) == QUOTATION.format("not measured")


def test_a_quotation_that_the_results_lack_is_an_error():
    results = results_of(run_of(Figure("Bob", "wins", "10 games", 40)))
    with pytest.raises(MissingFigureError, match='no "wins" for "Ann"'):
        fill_quotations(QUOTATION.format(""), results)
