# One image for all nine agents: `examloom agent NAME`.
FROM python:3.11.13-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/examloom UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
# The dependencies first, so that a change to the code leaves their layer cached.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11.13-slim-bookworm
RUN apt-get update \
 && apt-get install -y --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
      tesseract-ocr tesseract-ocr-deu tesseract-ocr-por \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --home-dir /tmp examloom
COPY --from=build /opt/examloom /opt/examloom
ENV PATH=/opt/examloom/bin:$PATH HOME=/tmp EXAMLOOM_WORKSPACE=/tmp/workspace
USER 10001
WORKDIR /tmp
CMD ["examloom", "--help"]
