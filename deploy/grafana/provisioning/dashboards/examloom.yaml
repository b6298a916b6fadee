apiVersion: 1
providers:
  - name: Examloom
    folder: Examloom
    type: file
    options: {path: /etc/grafana/dashboards}
