# Build from the top of the repository: docker build -f deploy/Dockerfile -t gaslands-referee .
FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml requirements.lock README.md ./
COPY bot bot
COPY images images
COPY rules rules
RUN python -m venv /opt/gaslands && /opt/gaslands/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin gaslands \
    && install -d -o gaslands -g gaslands -m 700 /data
COPY --from=build /opt/gaslands /opt/gaslands
ENV PATH=/opt/gaslands/bin:$PATH GASLANDS_DB=/data/gaslands.db PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
# After many restarts the bot waits up to five minutes before it logs in.
HEALTHCHECK --interval=60s --timeout=20s --start-period=6m CMD ["gaslands", "health"]
ENTRYPOINT ["gaslands"]
CMD ["run"]
