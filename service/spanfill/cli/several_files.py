"""`--data a.csv b.csv`, which is also what a shell makes of `--data *.csv`."""

from typing import Any

from typer.core import TyperCommand

_FLAGS = ("--data", "--exclude")


class SeveralFiles(TyperCommand):
    """A command whose file options take every word up to the next option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        flag = None
        for arg in args:
            if arg.startswith("-"):
                flag = arg if arg in _FLAGS else None
            elif flag and spread[-1] != flag:
                spread.append(flag)
            spread.append(arg)
        return super().parse_args(ctx, spread)
