global:
  scrape_interval: 10s
  evaluation_interval: 10s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: examloom
    # A service's name resolves to all of its replicas, so scaling needs no change here.
    dns_sd_configs:
      - names: [gateway, fetcher, researcher, designer, validator, analyzer, estimator, formatter, renderer]
        type: A
        port: 9464
        refresh_interval: 10s
