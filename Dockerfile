FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt /source \
    && rm -r /source \
    && useradd --uid 10001 --create-home cannonade \
    && install -d -o cannonade /data

USER 10001
ENV CANNONADE_DATABASE=/data/cannonade.db PYTHONUNBUFFERED=1
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["cannonade", "health"]
ENTRYPOINT ["cannonade"]
CMD ["run"]
