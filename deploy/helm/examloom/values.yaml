image:
  # Build the Dockerfile and push it to your own registry.
  repository: examloom
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

nats:
  url: nats://nats:4222
  user: examloom
  # Copies of each stream: 3 on a cluster, 1 on a single server.
  replicas: 3
  # A Secret with ca.crt, and for mutual TLS also tls.crt and tls.key.
  tlsSecret: ""
  mutualTls: false

# The chart holds no secret. This Secret must exist, with the keys `nats-password` and `operator-token`.
existingSecret: examloom
# A Secret with a language model's keys as environment variables. Only agents with `usesModel` get it.
modelSecret: ""

# For every agent, such as EXAMLOOM_MODEL or OTEL_EXPORTER_OTLP_ENDPOINT.
env: {}

http:
  # The host names under which the gateway is reached. Empty allows any.
  names: []

# A PodMonitor for the Prometheus Operator. The pods also carry the prometheus.io annotations.
podMonitor: false

keda:
  enabled: false
  monitoringEndpoint: nats-headless:8222
  account: EXAMLOOM

# Memory and the share of CPU follow docs/performance.md. With KEDA, `replicas` is the least number, and a
# replica is added for each `lag` waiting messages.
agents:
  gateway: {replicas: 2, maxReplicas: 6, lag: 200, cpu: 100m, memory: 128Mi, memoryLimit: 512Mi}
  fetcher: {replicas: 1, maxReplicas: 3, lag: 200, cpu: 50m, memory: 128Mi, memoryLimit: 2Gi, usesModel: true}
  researcher: {replicas: 1, maxReplicas: 3, lag: 200, cpu: 50m, memory: 128Mi, memoryLimit: 512Mi}
  designer: {replicas: 1, maxReplicas: 8, lag: 30, cpu: 250m, memory: 160Mi, memoryLimit: 768Mi, usesModel: true}
  validator: {replicas: 1, maxReplicas: 6, lag: 50, cpu: 150m, memory: 128Mi, memoryLimit: 768Mi, usesModel: true}
  analyzer: {replicas: 1, maxReplicas: 3, lag: 200, cpu: 50m, memory: 96Mi, memoryLimit: 256Mi}
  estimator: {replicas: 1, maxReplicas: 3, lag: 200, cpu: 50m, memory: 96Mi, memoryLimit: 256Mi}
  formatter: {replicas: 1, maxReplicas: 4, lag: 100, cpu: 50m, memory: 128Mi, memoryLimit: 512Mi}
  renderer: {replicas: 2, maxReplicas: 24, lag: 10, cpu: "1", memory: 256Mi, memoryLimit: 1536Mi}
