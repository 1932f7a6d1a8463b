"""The models that a worker serves, and their replacement when the directory changes."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path

from spanfill.api import metrics
from spanfill.api.logs import log
from spanfill.api.settings import Settings
from spanfill.errors import SpanfillError
from spanfill.model import Models, shipped_models
from spanfill.pipeline import DEFAULT_DOMAIN, Extractor
from spanfill.validation import listing, quote

Stamp = tuple[int, int, int] | None


class Runtime:
    """Holds the current extractor. A new one is built aside and swapped in whole."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._path = settings.models or shipped_models()
        self._manifest = self._path / "manifest.json"
        self._reloading = asyncio.Lock()
        self._seen = _stamps(self._path)  # before the load, so that a change during it is noticed
        self.extractor = self._open(None)
        metrics.record_models(self.extractor.models, None)

    async def watch(self) -> None:
        """Reload whenever a file changes, until cancelled."""
        while self._settings.reload_interval:
            await asyncio.sleep(self._settings.reload_interval)
            await self._reload_if_changed()

    async def catch_up(self) -> None:
        """Reload now if there is a new manifest, which another worker may be serving already."""
        changed = _stamp(self._manifest) != self._seen.get(self._manifest)
        if changed and self._settings.reload_interval:
            await self._reload_if_changed()

    async def _reload_if_changed(self) -> None:
        async with self._reloading:
            stamps = await asyncio.to_thread(_stamps, self._path)
            if stamps == self._seen:
                return
            previous = self.extractor.models
            try:
                self.extractor = await asyncio.to_thread(self._open, previous)
            except Exception as error:
                # Files that changed under the load are not damaged. The next look will tell.
                if stamps == await asyncio.to_thread(_stamps, self._path):
                    self._seen = stamps
                    _report_failure(error)
            else:
                self._seen = stamps
                _report_success(self.extractor.models, previous)

    def _open(self, previous: Models | None) -> Extractor:
        settings = self._settings
        models = Models.open(self._path, threads=settings.threads, previous=previous)
        domain = settings.domain or DEFAULT_DOMAIN
        preloaded = [name for part in settings.preload.split(",") if (name := part.strip())]
        self._require(models, domain, "default domain", "domain")
        for name in preloaded:
            self._require(models, name, "domain to preload", "preload")
        extractor = Extractor(
            models, domain=domain, timezone=settings.timezone, locale=settings.locale
        )
        extractor.warm_up()
        for name in preloaded:
            extractor.extract("2", domain=name)
        return extractor

    def _require(self, models: Models, domain: str, role: str, setting: str) -> None:
        if domain not in models.domains:
            raise SpanfillError(
                "unknown_domain",
                f"The {role} {quote(domain)} is not in {self._path}. Choose among its domains "
                f"with --{setting} or SPANFILL_{setting.upper()}: {listing(models.domains)}.",
            )


def _report_success(models: Models, previous: Models) -> None:
    metrics.stale.set(0)
    if _versions(models) != _versions(previous):
        metrics.record_models(models, previous)
        metrics.reloads.labels("success").inc()
        log(logging.INFO, "models_reloaded", domains=_versions(models))


def _report_failure(error: Exception) -> None:
    metrics.stale.set(1)
    metrics.reloads.labels("failure").inc()
    expected = isinstance(error, SpanfillError)
    message = f"{error} The models loaded before are still served."
    log(logging.ERROR, "reload_failed", message=message, error=None if expected else error)


def _versions(models: Models) -> dict[str, str]:
    return {name: trained.version for name, trained in models.domains.items()}


def _stamps(directory: Path) -> dict[Path, Stamp]:
    """Of every file, not only the manifest: a copy may bring the manifest first."""
    paths = (
        Path(folder, name)
        for folder, _, names in os.walk(directory, followlinks=True)
        for name in names
    )
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> Stamp:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_ctime_ns
    return None
