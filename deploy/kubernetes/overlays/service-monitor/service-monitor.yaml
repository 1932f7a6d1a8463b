apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: spanfill
  labels:
    app.kubernetes.io/name: spanfill
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: spanfill
  endpoints:
    - port: http
      path: /metrics
      interval: 15s
      # With an API key set, /metrics needs it too:
      # authorization:
      #   credentials: {name: spanfill, key: api-key}
