{{- define "examloom.release" -}}
app.kubernetes.io/name: examloom
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{/* Takes a list of the root context and an agent's name. */}}
{{- define "examloom.agent" -}}
{{ include "examloom.release" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}
