{{- range $name, $agent := .Values.agents }}
{{- $labels := include "examloom.agent" (list $ $name) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  {{- if not $.Values.keda.enabled }}
  replicas: {{ $agent.replicas }}
  {{- end }}
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
    spec:
      # Longer than the 60 s for which an agent finishes its work in hand.
      terminationGracePeriodSeconds: 70
      automountServiceAccountToken: false
      # A Service named like a setting would put its address into our environment.
      enableServiceLinks: false
      imagePullSecrets: {{ toJson $.Values.image.pullSecrets }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: {{ $name }}
          image: {{ $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          command: [examloom, agent, {{ $name }}]
          env:
            - {name: EXAMLOOM_NATS_URL, value: {{ quote $.Values.nats.url }}}
            - {name: EXAMLOOM_NATS_USER, value: {{ quote $.Values.nats.user }}}
            - {name: EXAMLOOM_REPLICAS, value: {{ quote $.Values.nats.replicas }}}
            - {name: EXAMLOOM_METRICS_HOST, value: 0.0.0.0}
            - {name: EXAMLOOM_METRICS_PORT, value: "9464"}
            - name: EXAMLOOM_NATS_PASSWORD
              valueFrom:
                secretKeyRef: {name: {{ $.Values.existingSecret }}, key: nats-password}
            {{- if $.Values.nats.tlsSecret }}
            - {name: EXAMLOOM_NATS_TLS_CA, value: /etc/nats-tls/ca.crt}
            {{- if $.Values.nats.mutualTls }}
            - {name: EXAMLOOM_NATS_TLS_CERT, value: /etc/nats-tls/tls.crt}
            - {name: EXAMLOOM_NATS_TLS_KEY, value: /etc/nats-tls/tls.key}
            {{- end }}
            {{- end }}
            {{- if eq $name "gateway" }}
            - {name: EXAMLOOM_HTTP_HOST, value: 0.0.0.0}
            - {name: EXAMLOOM_HTTP_PORT, value: "8000"}
            - {name: EXAMLOOM_HTTP_NAMES, value: {{ join "," $.Values.http.names | quote }}}
            - name: EXAMLOOM_HTTP_OPERATOR_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ $.Values.existingSecret }}, key: operator-token}
            {{- end }}
            {{- range $key, $value := $.Values.env }}
            - {name: {{ $key }}, value: {{ quote $value }}}
            {{- end }}
          {{- if and $agent.usesModel $.Values.modelSecret }}
          envFrom:
            - secretRef: {name: {{ $.Values.modelSecret }}}
          {{- end }}
          ports:
            - {name: metrics, containerPort: 9464}
            {{- if eq $name "gateway" }}
            - {name: http, containerPort: 8000}
            {{- end }}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 5
          resources:
            requests: {cpu: {{ quote $agent.cpu }}, memory: {{ $agent.memory }}}
            limits: {memory: {{ $agent.memoryLimit }}}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $.Values.nats.tlsSecret }}
            - {name: nats-tls, mountPath: /etc/nats-tls, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- if $.Values.nats.tlsSecret }}
        - name: nats-tls
          secret: {secretName: {{ $.Values.nats.tlsSecret }}}
        {{- end }}
{{- end }}
