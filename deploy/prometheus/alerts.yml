groups:
  - name: examloom
    rules:
      - alert: ExamloomGatewayDown
        expr: absent(examloom_ready{agent="gateway"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No gateway is ready, so no session moves.
          runbook: |
            Accepted requests wait in the broker and are not lost.
            Read /readyz and the log of a gateway: they name a missing broker, consumer or token.
            Start a gateway. It continues every session by itself.

      - alert: ExamloomAgentDown
        expr: max by (agent) (examloom_queue_depth{agent!="gateway"}) unless on (agent) (examloom_ready == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No {{ $labels.agent }} is ready.
          runbook: |
            Its jobs wait, and their sessions fail after their response_timeout (5 minutes by default).
            Run `examloom doctor`, read that agent's log, and start it again.
            Send failed sessions again with `examloom sessions retry`.

      - alert: ExamloomBacklog
        expr: sum by (agent) (max by (agent, consumer) (examloom_queue_depth)) > 200
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 200 jobs have been waiting for the {{ $labels.agent }} for ten minutes.
          runbook: |
            Nothing fails while the queue moves, but tests arrive late.
            Add replicas of that agent; each renderer needs a core.
            If its time for a job has grown on the Agents dashboard, look at the model or the broker's disk.

      - alert: ExamloomDeadLetters
        expr: sum by (agent) (increase(examloom_dead_letters_total[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.agent }} gave up a message.
          runbook: |
            `examloom dead-letters list` shows the cause. Only that message's session failed.
            At the gateway it is a publisher's malformed request; elsewhere a crash, or mixed versions.
            Once it is mended, run `examloom dead-letters replay`.

      - alert: ExamloomSessionsFailing
        expr: >-
          sum(rate(examloom_sessions_total{kind="create", outcome="failed"}[15m]))
          / sum(rate(examloom_sessions_total{kind="create"}[15m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than a quarter of the requests for tests fail.
          runbook: |
            Run `examloom sessions list --status failed`, then `show` a few; set EXAMLOOM_OWNER for another owner.
            Refused requests count too, so one publisher with a wrong field can cause this.
            For `storage_full`, free disk space on the broker or raise its max_file_store.

      - alert: ExamloomDraftsRejected
        expr: >-
          sum(rate(examloom_gate_verdicts_total{passed="false"}[30m]))
          / sum(rate(examloom_gate_verdicts_total[30m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The gates reject more than a fifth of what they see.
          runbook: |
            No rejected answer reaches a teacher as verified, but sessions take longer or end as needs_review.
            The Quality dashboard shows the codes. The usual causes are a new model or a new bank.
            Checks of users' own tests count too.
