# tests/deploy/test_dockerfile.py replays these instructions without Docker.

FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/spanfill

# Dependencies come first, so that a change to the code or the models reuses their layer.
COPY requirements/serve.txt requirements/serve.txt
RUN /opt/spanfill/bin/pip install --no-cache-dir --no-deps --requirement requirements/serve.txt

COPY pyproject.toml README.md LICENSE NOTICE ./
COPY service service
COPY models models
# chmod: files keep their modes from the checkout, where a strict umask may have made them private.
RUN /opt/spanfill/bin/pip install --no-cache-dir --no-deps . \
    && /opt/spanfill/bin/pip check \
    && /opt/spanfill/bin/pip uninstall --yes pip setuptools \
    && chmod -R a+rX /opt/spanfill

FROM python:3.11-slim
COPY --from=build /opt/spanfill /opt/spanfill
ENV PATH=/opt/spanfill/bin:$PATH SPANFILL_HOST=0.0.0.0 SPANFILL_LISTEN_PORT=8000 \
    ORT_DISABLE_TELEMETRY=1
# Numeric, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SPANFILL_LISTEN_PORT'])); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["spanfill"]
CMD ["serve"]
