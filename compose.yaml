# The web table on PostgreSQL, and farm workers on Redis. See docs/installing.md.
x-arrakis: &arrakis
  build: .
  image: arrakis
  restart: unless-stopped

services:
  server:
    <<: *arrakis
    command: arrakis-server --host 0.0.0.0 --port 8080 --database postgres://arrakis@postgres/arrakis
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy

  worker:
    <<: *arrakis
    command: arrakis worker --redis redis://redis:6379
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
