FROM python:3.13-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint requirements.txt ".[postgres]"
RUN useradd --uid 10001 --home-dir /data --create-home ttt

USER 10001
WORKDIR /data
ENV PORT=8000 TTT_HOST=0.0.0.0 TTT_DATABASE=/data/ttt.sqlite3
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$PORT/healthz')"
CMD ["sh", "-c", "exec ttt serve --port $PORT"]
