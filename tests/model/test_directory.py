import json
import shutil

import pytest

from spanfill import SpanfillError
from spanfill.model import Models, shipped_models
from spanfill.model.manifest import FORMAT_VERSION, read_manifest, sha256

SHIPPED = read_manifest(shipped_models())
RESTAURANTS = SHIPPED.domains["restaurants"]
ENCODER = SHIPPED.encoders["en"]


@pytest.fixture
def models(tmp_path):
    return shutil.copytree(shipped_models(), tmp_path / "models")


def edit_json(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def refusal(models):
    with pytest.raises(SpanfillError) as caught:
        Models.open(models)
    return caught.value.detail


@pytest.mark.parametrize("name", [n for n in SHIPPED.files if n.startswith((ENCODER, RESTAURANTS))])
def test_a_changed_or_missing_file_is_named(models, name):
    with (models / name).open("ab") as file:
        file.write(b" ")
    assert f"{name} is damaged" in refusal(models)
    (models / name).unlink()
    assert f"{name} is damaged" in refusal(models)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"format_version": 1}', b"\xff\x00"])
def test_a_damaged_manifest_is_named(models, content):
    (models / "manifest.json").write_bytes(content)
    assert "manifest.json is damaged" in refusal(models)


def test_a_newer_format_names_both_versions(models):
    (models / "manifest.json").write_text(json.dumps({"format_version": 99}))
    assert f"format version 99, and this release of spanfill reads up to {FORMAT_VERSION}" in (
        refusal(models)
    )


def test_heads_from_another_encoder_are_refused(models):
    name = f"{RESTAURANTS}/domain.json"
    edit_json(models / name, lambda record: record.update(encoder_version="0123456789ab"))
    digest = sha256((models / name).read_bytes())
    edit_json(models / "manifest.json", lambda manifest: manifest["files"].update({name: digest}))
    assert '"restaurants" were trained on encoder 0123456789ab' in refusal(models)


def test_a_folder_that_is_no_model_directory_says_how_to_make_one(tmp_path):
    assert "spanfill train" in refusal(tmp_path)


def test_reopening_loads_only_what_changed(extractor):
    encoder = extractor.trained().encoder
    again = Models.open(extractor.models.path, previous=extractor.models).domains["restaurants"]
    assert again.encoder is encoder
    assert again.heads is extractor.trained().heads


def test_reopening_still_notices_a_damaged_encoder(models, extractor):
    (models / ENCODER / "encoder.onnx").write_bytes(b"")
    with pytest.raises(SpanfillError, match=r"encoder\.onnx is damaged"):
        Models.open(models, previous=extractor.models)


def test_the_shipped_directory_is_small_and_lists_all_its_files():
    files = [path for path in shipped_models().rglob("*") if path.is_file()]
    names = {path.relative_to(shipped_models()).as_posix() for path in files}
    assert names - SHIPPED.files.keys() == {"manifest.json", "MODEL_CARD.md"}
    assert sum(path.stat().st_size for path in files) < 60e6
    assert (shipped_models() / ENCODER / "encoder.onnx").stat().st_size < 25e6
