apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-gateway
  labels: {{- include "examloom.agent" (list . "gateway") | nindent 4 }}
spec:
  selector: {{- include "examloom.agent" (list . "gateway") | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: http}
