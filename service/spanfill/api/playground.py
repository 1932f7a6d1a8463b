"""The playground at `/`: a static page that calls `/domains` and `/extract`."""

from importlib.resources import files

from fastapi import APIRouter, Request, Response

router = APIRouter(include_in_schema=False)

# The page shows users' text, so it may run and load nothing but its own files.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def _serve(path: str, name: str, media_type: str) -> None:
    content = (files("spanfill.api") / "playground_files" / name).read_bytes()

    async def playground(_: Request) -> Response:
        return Response(content, media_type=media_type, headers=_HEADERS)

    router.add_api_route(path, playground)


_serve("/", "index.html", "text/html")
_serve("/playground/icon.svg", "icon.svg", "image/svg+xml")
_serve("/playground/style.css", "style.css", "text/css")
_serve("/playground/main.js", "main.js", "text/javascript")
_serve("/playground/render.js", "render.js", "text/javascript")
