# Run scripts/compose-env once to make the secrets. See docs/deployment.md.
name: examloom

x-environment: &environment
  EXAMLOOM_NATS_URL: nats://nats:4222
  EXAMLOOM_NATS_USER: examloom
  EXAMLOOM_NATS_PASSWORD: ${EXAMLOOM_NATS_PASSWORD:?run scripts/compose-env}
  EXAMLOOM_METRICS_HOST: 0.0.0.0
  EXAMLOOM_METRICS_PORT: "9464"
  EXAMLOOM_OFFLINE: ${EXAMLOOM_OFFLINE:-}
  EXAMLOOM_MODEL: ${EXAMLOOM_MODEL:-}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

# Only the agents that talk to a language model get its keys.
x-model: &model
  <<: *environment
  EXAMLOOM_MODEL_BASE_URL: ${EXAMLOOM_MODEL_BASE_URL:-}
  EXAMLOOM_REVIEW_MODEL: ${EXAMLOOM_REVIEW_MODEL:-}
  EXAMLOOM_REVIEW_MODEL_BASE_URL: ${EXAMLOOM_REVIEW_MODEL_BASE_URL:-}
  EXAMLOOM_REVIEW_MODEL_API_KEY: ${EXAMLOOM_REVIEW_MODEL_API_KEY:-}
  EXAMLOOM_MODEL_OUTPUT: ${EXAMLOOM_MODEL_OUTPUT:-}
  EXAMLOOM_MODEL_TIMEOUT: ${EXAMLOOM_MODEL_TIMEOUT:-}
  EXAMLOOM_MODEL_TRIES: ${EXAMLOOM_MODEL_TRIES:-}
  EXAMLOOM_MODEL_BACKOFF: ${EXAMLOOM_MODEL_BACKOFF:-}
  EXAMLOOM_MODEL_CONCURRENCY: ${EXAMLOOM_MODEL_CONCURRENCY:-}
  EXAMLOOM_MODEL_MAX_TOKENS: ${EXAMLOOM_MODEL_MAX_TOKENS:-}
  EXAMLOOM_MODEL_TOKEN_BUDGET: ${EXAMLOOM_MODEL_TOKEN_BUDGET:-}
  OPENAI_API_KEY: ${OPENAI_API_KEY:-}
  ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}

x-agent: &agent
  image: examloom:0.1.0
  pull_policy: never
  environment: *environment
  depends_on:
    nats: {condition: service_healthy}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.environ['EXAMLOOM_METRICS_PORT'], timeout=4)
    interval: 10s
    timeout: 5s
    start_period: 60s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Longer than the 60 s for which an agent finishes its work in hand.
  stop_grace_period: 70s

x-observability: &observability
  profiles: [observability]
  restart: unless-stopped

services:
  nats:
    image: nats:2.11.8-alpine
    command: [nats-server, --config, /etc/examloom/durable.conf, --http_port, "8222"]
    environment:
      NATS_STORE_DIR: /data
      # The inner quotation marks make NATS read any password as text.
      EXAMLOOM_NATS_PASSWORD: '"${EXAMLOOM_NATS_PASSWORD:?run scripts/compose-env}"'
      LMS_NATS_PASSWORD: '"${LMS_NATS_PASSWORD:?run scripts/compose-env}"'
    volumes:
      - ./deploy/nats:/etc/examloom:ro
      - nats:/data
    ports: ["127.0.0.1:4222:4222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
    restart: unless-stopped

  gateway:
    <<: *agent
    build: .
    command: [examloom, agent, gateway]
    environment:
      <<: *environment
      EXAMLOOM_HTTP_HOST: 0.0.0.0
      EXAMLOOM_HTTP_PORT: "8000"
      EXAMLOOM_HTTP_NAMES: ${EXAMLOOM_HTTP_NAMES:-localhost}
      EXAMLOOM_HTTP_OPERATOR_TOKEN: ${EXAMLOOM_HTTP_OPERATOR_TOKEN:?run scripts/compose-env}
    ports: ["127.0.0.1:8000:8000"]
  fetcher: {<<: *agent, command: [examloom, agent, fetcher], environment: *model}
  researcher: {<<: *agent, command: [examloom, agent, researcher]}
  designer: {<<: *agent, command: [examloom, agent, designer], environment: *model}
  validator: {<<: *agent, command: [examloom, agent, validator], environment: *model}
  analyzer: {<<: *agent, command: [examloom, agent, analyzer]}
  estimator: {<<: *agent, command: [examloom, agent, estimator]}
  formatter: {<<: *agent, command: [examloom, agent, formatter]}
  renderer: {<<: *agent, command: [examloom, agent, renderer]}

  otel-collector:
    <<: *observability
    image: otel/opentelemetry-collector:0.133.0
    command: [--config, /etc/otel/collector.yaml]
    volumes: ["./deploy/otel:/etc/otel:ro"]

  jaeger:
    <<: *observability
    image: jaegertracing/all-in-one:1.72.0
    environment:
      COLLECTOR_OTLP_GRPC_HOST_PORT: 0.0.0.0:4317
      MEMORY_MAX_TRACES: "20000"
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    <<: *observability
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]

  grafana:
    <<: *observability
    image: grafana/grafana:12.1.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run scripts/compose-env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
    ports: ["127.0.0.1:3000:3000"]

volumes:
  nats:
  prometheus:
