# The web table on PostgreSQL, and farm workers on Redis. See docs/installing.md.
x-arrakis: &arrakis
  build: .
  init: true
  restart: unless-stopped

services:
  server:
    <<: *arrakis
    command: arrakis-server --host 0.0.0.0 --port 8080 --database postgres://arrakis@postgres/arrakis
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      # The port is open to this machine alone, and a proxy on it arrives from Docker's private network.
      # If you open the port to others, name your proxy's own address here, or nothing.
      ARRAKIS_TRUST_PROXY: ${ARRAKIS_TRUST_PROXY-uniquelocal}
      ARRAKIS_METRICS_TOKEN:
    ports:
      - 127.0.0.1:8080:8080
    stop_grace_period: 20s
    healthcheck:
      test: [CMD, node, --eval, "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      timeout: 10s
    depends_on:
      postgres:
        condition: service_healthy

  worker:
    <<: *arrakis
    command: arrakis worker --redis redis://redis:6379
    # Run folders and failure replays outlive `docker compose run --rm`.
    volumes:
      - runs:/data
    # A worker takes up to 30 s to finish the batches it holds.
    stop_grace_period: 40s
    deploy:
      replicas: 2
    depends_on:
      redis:
        condition: service_healthy

  postgres:
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: arrakis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --username arrakis --host 127.0.0.1
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  rooms:
  runs:
