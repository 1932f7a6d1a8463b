"""The static pages: the playground at `/`, and Swagger UI at `/docs`."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

router = APIRouter(include_in_schema=False)

# The pages show users' text, so they may run and load nothing but their own files.
_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; "
)
_PLAYGROUND_POLICY = "style-src 'self'; img-src 'self'; require-trusted-types-for 'script'"
_DOCS_POLICY = "style-src 'self' 'unsafe-inline'; img-src 'self' data:"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".css": "text/css",
    ".js": "text/javascript",
}


def _serve(path: str, file: Path, policy: str) -> None:
    headers = {
        "Content-Security-Policy": _OWN_FILES_ONLY + policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }

    async def page() -> Response:
        return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix], headers=headers)

    router.add_api_route(path, page)


def _serve_folder(name: str, *, index: str, prefix: str, policy: str) -> None:
    for file in sorted(Path(__file__).with_name(name).rglob("*")):
        if file.suffix in _MEDIA_TYPES:
            _serve(index if file.name == "index.html" else f"{prefix}/{file.name}", file, policy)


_serve_folder("playground_files", index="/", prefix="/playground", policy=_PLAYGROUND_POLICY)
_serve_folder("docs_files", index="/docs", prefix="/docs", policy=_DOCS_POLICY)
