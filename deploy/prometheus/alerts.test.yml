# promtool test rules deploy/prometheus/alerts.test.yml
# Each case lists every alert that fires, so it also shows that the others stay silent.
rule_files: [alerts.yml]

tests:
  - name: a healthy service raises nothing, despite a few refusals and unreadable values
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x60}
      - {series: 'spanfill_requests_total{route="/extract", status="200"}', values: 0+10000x60}
      - {series: 'spanfill_requests_total{route="/extract", status="422"}', values: 0+500x60}
      - {series: 'spanfill_requests_total{route="/extract", status="500"}', values: 0+1x60}
      - {series: 'spanfill_requests_total{route="/extract", status="503"}', values: 0+50x60}
      - {series: 'spanfill_requests_shed_total{reason="queue_full"}', values: 0+50x60}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="0.01"}', values: 0+9990x60}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="1.0"}', values: 0+10000x60}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="+Inf"}', values: 0+10000x60}
      - {series: 'spanfill_worker_restarts_total{instance="a"}', values: 0+0x49 1+0x10}
      - {series: 'spanfill_model_stale{instance="a"}', values: 0+0x60}
      - {series: 'spanfill_slots_filled_total{domain="d", slot="time"}', values: 0+100x60}
      - {series: 'spanfill_value_problems_total{domain="d", slot="time", problem="unreadable"}', values: 0+5x60}
      - {series: 'spanfill_slots_filled_total{domain="d", slot="rare"}', values: 0+1x60}
      - {series: 'spanfill_value_problems_total{domain="d", slot="rare", problem="unreadable"}', values: 0+1x60}
    promql_expr_test:
      - {expr: count by (alertname) (ALERTS), eval_time: 1h, exp_samples: []}

  - name: the last replica leaves DNS
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1 1 stale}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 4m
        exp_samples: [{labels: '{alertname="SpanfillDown"}', value: 1}]

  - name: one of two replicas stops answering
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x10}
      - {series: 'up{job="spanfill", instance="b"}', values: 1 0+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 3m, exp_samples: []}
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="SpanfillReplicaDown"}', value: 1}]

  - name: requests fail, and probes do not dilute the share
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x10}
      - {series: 'spanfill_requests_total{route="/readyz", status="200"}', values: 0+5000x10}
      - {series: 'spanfill_requests_total{route="/extract", status="200"}', values: 0+100x10}
      - {series: 'spanfill_requests_total{route="/extract", status="500"}', values: 0+1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="SpanfillErrors"}', value: 1}]

  - name: overload is not reported as errors
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x10}
      - {series: 'spanfill_requests_total{route="/extract", status="200"}', values: 0+900x10}
      - {series: 'spanfill_requests_total{route="/extract", status="503"}', values: 0+100x10}
      - {series: 'spanfill_requests_shed_total{reason="queue_full"}', values: 0+100x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="SpanfillOverloaded"}', value: 1}]

  - name: one turn in twenty is slow
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x20}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="0.01"}', values: 0+950x20}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="1.0"}', values: 0+1000x20}
      - {series: 'spanfill_request_duration_seconds_bucket{route="/extract", le="+Inf"}', values: 0+1000x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: [{labels: '{alertname="SpanfillSlow"}', value: 1}]

  - name: workers keep dying
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x10}
      - {series: 'spanfill_worker_restarts_total{instance="a"}', values: 0+1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="SpanfillWorkersRestarting"}', value: 1}]

  - name: damaged models stay on disk
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x10}
      - {series: 'spanfill_model_stale{instance="a"}', values: 0 1+0x9}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="SpanfillModelStale"}', value: 1}]

  - name: a busy slot's values cannot be read
    interval: 1m
    input_series:
      - {series: 'up{job="spanfill", instance="a"}', values: 1+0x60}
      - {series: 'spanfill_slots_filled_total{domain="d", slot="time"}', values: 0+100x60}
      - {series: 'spanfill_value_problems_total{domain="d", slot="time", problem="unreadable"}', values: 0+20x60}
    alert_rule_test:
      - alertname: SpanfillUnreadableValues
        eval_time: 1h
        exp_alerts:
          - exp_labels: {severity: warning, domain: d, slot: time}
            exp_annotations:
              summary: Over 10% of the spans of d/time have no readable value.
