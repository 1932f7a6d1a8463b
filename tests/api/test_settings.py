import pytest

from spanfill import SpanfillError
from spanfill.api import settings
from spanfill.api.settings import Settings, read_settings


def test_an_option_comes_before_its_variable(monkeypatch):
    monkeypatch.setenv("SPANFILL_LISTEN_PORT", "9000")
    assert read_settings(listen_port=None).listen_port == 9000
    assert read_settings(listen_port=0).listen_port == 0


def test_an_empty_variable_is_unset(monkeypatch):
    monkeypatch.setenv("SPANFILL_API_KEY", "")
    assert read_settings().api_key is None


def test_a_bad_value_is_named_as_the_user_gave_it(monkeypatch):
    with pytest.raises(SpanfillError, match='--port cannot be "70000": it should be less than'):
        read_settings(listen_port=70000)
    monkeypatch.setenv("SPANFILL_WORKERS", "many")
    with pytest.raises(SpanfillError, match='SPANFILL_WORKERS cannot be "many"'):
        read_settings()


@pytest.mark.parametrize(("threads", "workers"), [(1, 6), (2, 3), (8, 1)])
def test_workers_and_their_threads_fill_the_usable_cpus(monkeypatch, threads, workers):
    monkeypatch.setattr(settings, "usable_cpus", lambda: 6)
    assert read_settings(threads=threads).worker_count == workers


def test_windows_gets_one_worker_and_is_refused_more(monkeypatch):
    monkeypatch.setattr(settings, "usable_cpus", lambda: 6)
    monkeypatch.setattr(settings, "_WINDOWS", True)
    assert read_settings().worker_count == 1
    with pytest.raises(SpanfillError, match='--workers cannot be "2": Windows runs one worker'):
        read_settings(workers=2)


def test_every_setting_is_documented(pytestconfig):
    page = (pytestconfig.rootpath / "docs/operating.md").read_text()
    assert [
        name for name in Settings.model_fields if f"`SPANFILL_{name.upper()}`" not in page
    ] == []
