import functools
import tomllib

import pytest
import yaml
from cloudcoil.models.prometheus_operator.v1 import ServiceMonitor
from kubernetes_validate import validate
from tests.deploy.programs import DEPLOY, ROOT, program, run

from spanfill.api.settings import Settings

VARIANTS = ["base", *(f"overlays/{path.name}" for path in DEPLOY.glob("kubernetes/overlays/*"))]


@functools.cache
def rendered(variant):
    text = run(program("kubectl"), "kustomize", DEPLOY / "kubernetes" / variant)
    return {resource["kind"]: resource for resource in yaml.safe_load_all(text)}


def pod_and_container(variant):
    pod = rendered(variant)["Deployment"]["spec"]["template"]["spec"]
    return pod, pod["containers"][0]


@pytest.mark.parametrize("version", ["1.30", "1.34"])
@pytest.mark.parametrize("variant", sorted(VARIANTS))
def test_every_resource_fits_its_schema(variant, version):
    for kind, resource in rendered(variant).items():
        if kind == "ServiceMonitor":
            ServiceMonitor.model_validate(resource, extra="forbid")
        else:
            assert validate(resource, version, strict=True) == version


def test_selectors_and_port_names_lead_to_the_pods():
    resources = rendered("overlays/service-monitor")
    deployment, service = resources["Deployment"], resources["Service"]
    monitor = resources["ServiceMonitor"]["spec"]
    labels = deployment["spec"]["template"]["metadata"]["labels"]
    _, container = pod_and_container("base")

    assert service["spec"]["selector"] == labels
    assert resources["PodDisruptionBudget"]["spec"]["selector"]["matchLabels"] == labels
    scaled = resources["HorizontalPodAutoscaler"]["spec"]["scaleTargetRef"]
    assert scaled["name"] == deployment["metadata"]["name"]
    assert monitor["selector"]["matchLabels"] == service["metadata"]["labels"]
    assert monitor["endpoints"][0]["port"] == service["spec"]["ports"][0]["name"]
    assert service["spec"]["ports"][0]["targetPort"] == container["ports"][0]["name"]


def test_the_image_tag_is_the_project_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert pod_and_container("base")[1]["image"] == f"spanfill:{version}"


def test_a_stopping_pod_has_time_to_finish(monkeypatch):
    pod, container = pod_and_container("base")
    for variable in container["env"]:
        monkeypatch.setenv(variable["name"], variable.get("value", ""))
    settings = Settings()
    assert settings.drain_seconds > 0
    assert pod["terminationGracePeriodSeconds"] > settings.drain_seconds + settings.shutdown_timeout


def test_own_models_are_mounted_where_the_service_looks():
    _, container = pod_and_container("overlays/own-models")
    variables = {variable["name"]: variable.get("value") for variable in container["env"]}
    mounts = {mount["mountPath"] for mount in container["volumeMounts"]}
    assert mounts == {"/tmp", variables["SPANFILL_MODELS"]}
