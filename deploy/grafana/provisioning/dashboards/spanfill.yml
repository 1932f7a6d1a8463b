apiVersion: 1
providers:
  - name: spanfill
    type: file
    options:
      path: /etc/grafana/dashboards
