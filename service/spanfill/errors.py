"""The one exception for a mistake that the user can mend."""


class SpanfillError(Exception):
    """Bad input. The routes answer it with a 422, and the commands exit 2."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail
