{{- if .Values.keda.enabled }}
{{- range $name, $agent := .Values.agents }}
{{- $consumers := dict (printf "%s-fast" $name) "EXAMLOOM_WORK" (printf "%s-normal" $name) "EXAMLOOM_WORK" }}
{{- if eq $name "gateway" }}
{{- $consumers = dict "gateway-requests" "EXAMLOOM_REQUESTS" "gateway-results" "EXAMLOOM_RESULTS" }}
{{- end }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
  labels: {{- include "examloom.agent" (list $ $name) | nindent 4 }}
spec:
  scaleTargetRef:
    name: {{ $.Release.Name }}-{{ $name }}
  # Never none: an agent makes its own consumers, and answers queries that no queue shows.
  minReplicaCount: {{ max 1 $agent.replicas }}
  maxReplicaCount: {{ $agent.maxReplicas }}
  triggers:
    {{- range $consumer, $stream := $consumers }}
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ quote $.Values.keda.monitoringEndpoint }}
        account: {{ quote $.Values.keda.account }}
        stream: {{ $stream }}
        consumer: {{ $consumer }}
        lagThreshold: {{ quote $agent.lag }}
    {{- end }}
{{- end }}
{{- end }}
