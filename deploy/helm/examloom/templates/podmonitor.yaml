{{- if .Values.podMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "examloom.release" . | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "examloom.release" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
{{- end }}
