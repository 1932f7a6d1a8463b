import os
import subprocess
import sys

import pytest
from tests.servers import PATIENCE

CONFIG = """
# A request can fit the schema and still name an unknown slot, domain or zone.
checks.positive_data_acceptance.enabled = false

# A batch takes a bad item by design, and answers with an error in its place.
[[operations]]
include-path = "/extract/batch"
checks.negative_data_rejection.enabled = false
"""


def test_schemathesis_finds_no_500_and_no_break_of_the_schema(server, tmp_path):
    pytest.importorskip("schemathesis")
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    examples = os.environ.get("SPANFILL_FUZZ_EXAMPLES", "15")
    options = ["--generation-deterministic", "--max-examples", examples, "--no-color"]
    options += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    done = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=10 * PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed" in done.stdout


def test_the_schema_types_requests_and_answers_for_a_generated_client(client):
    schema = client.get("/openapi.json").json()
    models, extract = schema["components"]["schemas"], schema["paths"]["/extract"]["post"]
    assert extract["operationId"] == "extract"
    assert extract["requestBody"]["content"]["application/json"]["schema"]["$ref"].endswith("/Turn")
    assert set(extract["responses"]) == {"200", "401", "408", "413", "422", "503"}
    assert models["Turn"]["additionalProperties"] is False
    assert models["Batch"]["properties"]["requests"]["items"]["$ref"].endswith("/Turn")
    assert models["FilledSlot"]["required"] == [
        "text",
        "start",
        "end",
        "confidence",
        "type",
        "value",
    ]
    assert "am_pm" in models["FilledSlot"]["properties"]["ambiguity"]["enum"]
    assert models["Range"]["required"] == ["from", "to"]
    assert "HTTPValidationError" not in models  # FastAPI's error shape, which is never sent
