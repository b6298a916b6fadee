name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The runner has Chrome; Ubuntu's chromium package is a snap.
      EXAMLOOM_TEST_CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: scripts/compose-env
      - run: docker compose build
      - run: docker compose up --detach --wait --scale renderer=2
      - name: Make one test through the gateway
        run: |
          EXAMLOOM_TOKEN=$(sed -n 's/^EXAMLOOM_HTTP_OPERATOR_TOKEN=//p' .env) \
            python3 examples/http_client.py http://localhost:8000 test.pdf
          head -c 4 test.pdf | grep -q '%PDF'
      - if: failure()
        run: docker compose logs
