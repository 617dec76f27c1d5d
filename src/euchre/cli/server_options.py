"""The options of the commands that start a server or open its database."""

import math
from typing import Annotated

import typer

USUAL_PORT = 8024


def _a_number(pace: float) -> float:
    if math.isnan(pace):
        raise typer.BadParameter("it must be a number from 0 to 10.")
    return pace


DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="Where games are stored.",
        show_default="in your data folder",
    ),
]
PaceOption = Annotated[
    float,
    typer.Option(
        min=0,
        max=10,
        callback=_a_number,
        help="Scales the computer's pauses and the animations; 0 removes them.",
    ),
]
LanOption = Annotated[bool, typer.Option("--lan", help="Let friends on your Wi-Fi join.")]
ShareOption = Annotated[
    bool, typer.Option("--share", help="Let friends anywhere join, through cloudflared.")
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address that people use, if a proxy stands in front."),
]
KeepDaysOption = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=36_500,
        metavar="N",
        help="Delete tables that have been idle for this many days.",
        show_default="keep them",
    ),
]
