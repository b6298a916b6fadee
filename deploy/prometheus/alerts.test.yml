# promtool test rules deploy/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: a healthy system is quiet
    interval: 1m
    input_series:
      - {series: 'examloom_ready{agent="gateway"}', values: 1x40}
      - {series: 'examloom_ready{agent="renderer"}', values: 1x40}
      - {series: 'examloom_queue_depth{agent="renderer", consumer="renderer-normal"}', values: 150x40}
      - {series: 'examloom_dead_letters_total{agent="renderer"}', values: 3x40}
      - {series: 'examloom_sessions_total{kind="create", outcome="completed"}', values: 0+10x40}
      - {series: 'examloom_sessions_total{kind="create", outcome="failed"}', values: 0+1x40}
      - {series: 'examloom_gate_verdicts_total{gate="validator", passed="true"}', values: 0+10x40}
      - {series: 'examloom_gate_verdicts_total{gate="validator", passed="false"}', values: 0+1x40}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 40m, exp_samples: []}

  - name: each fault fires its alert
    interval: 1m
    input_series:
      - {series: 'examloom_ready{agent="gateway"}', values: 0x40}
      - {series: 'examloom_ready{agent="renderer"}', values: 1x10 stale}
      - {series: 'examloom_queue_depth{agent="renderer", consumer="renderer-normal"}', values: 0+20x40}
      - {series: 'examloom_dead_letters_total{agent="designer"}', values: 0x35 1x5}
      - {series: 'examloom_sessions_total{kind="create", outcome="completed"}', values: 0+10x40}
      - {series: 'examloom_sessions_total{kind="create", outcome="failed"}', values: 0+5x40}
      - {series: 'examloom_gate_verdicts_total{gate="validator", passed="true"}', values: 0+10x40}
      - {series: 'examloom_gate_verdicts_total{gate="validator", passed="false"}', values: 0+5x40}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="ExamloomGatewayDown"}', value: 1}
          - {labels: '{alertname="ExamloomAgentDown"}', value: 1}
          - {labels: '{alertname="ExamloomBacklog"}', value: 1}
          - {labels: '{alertname="ExamloomDeadLetters"}', value: 1}
          - {labels: '{alertname="ExamloomSessionsFailing"}', value: 1}
          - {labels: '{alertname="ExamloomDraftsRejected"}', value: 1}
