# The API, its workers, PostgreSQL and Redis. See docs/operate.md.
#
#   docker compose up -d --scale worker=2
#   docker compose logs api      # has the first admin's sign-in link

x-ringside: &ringside
  image: ${RINGSIDE_IMAGE:-ringside-server:local}
  restart: unless-stopped
  stop_grace_period: 45s
  security_opt: ["no-new-privileges:true"]

services:
  secrets:
    <<: *ringside
    build:
      context: .
      dockerfile: deploy/Dockerfile
    entrypoint: ringside-secrets
    restart: "no"
    network_mode: none
    volumes: ["secrets:/run/ringside"]

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:17}
    command: postgres -c max_connections=300
    restart: unless-stopped
    environment:
      POSTGRES_USER: ringside
      POSTGRES_PASSWORD_FILE: /run/ringside/postgres
    volumes: ["secrets:/run/ringside:ro", "postgres:/var/lib/postgresql/data"]
    depends_on: &after-secrets
      secrets: {condition: service_completed_successfully}
    healthcheck:
      test: pg_isready -q -h 127.0.0.1 -U ringside
      <<: &often {interval: 3s, timeout: 5s, retries: 10, start_period: 10m}

  # Redis holds nothing that the database could not give again, so it has no volume.
  redis:
    image: ${REDIS_IMAGE:-redis:8}
    command: ["sh", "-c", 'exec redis-server --save "" --requirepass "$$(cat /run/ringside/redis)"']
    user: redis
    restart: unless-stopped
    volumes: ["secrets:/run/ringside:ro"]
    depends_on: *after-secrets
    healthcheck:
      test: REDISCLI_AUTH=$$(cat /run/ringside/redis) redis-cli ping | grep -q PONG
      <<: *often

  api:
    <<: *ringside
    command: serve --addr 0.0.0.0:8080 --workers 0 --log-format json ${RINGSIDE_SERVE_FLAGS:-}
    user: nobody
    cap_drop: [ALL]
    ports: ["${RINGSIDE_LISTEN:-127.0.0.1:8080}:8080"]
    environment:
      RINGSIDE_PUBLIC_URL: ${RINGSIDE_PUBLIC_URL:-}
      RINGSIDE_ADMIN_TOKEN: ${RINGSIDE_ADMIN_TOKEN:-}
      RINGSIDE_OIDC_ISSUER: ${RINGSIDE_OIDC_ISSUER:-}
      RINGSIDE_OIDC_CLIENT_ID: ${RINGSIDE_OIDC_CLIENT_ID:-}
      RINGSIDE_OIDC_CLIENT_SECRET: ${RINGSIDE_OIDC_CLIENT_SECRET:-}
    volumes: ["secrets:/run/ringside:ro", "api:/data", "languages:/data/languages:ro"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test: ringside-ready 8080
      <<: *often

  worker:
    <<: *ringside
    command: worker --metrics-addr 0.0.0.0:9090 --log-format json ${RINGSIDE_WORKER_FLAGS:-}
    volumes:
      - secrets:/run/ringside:ro
      - workers:/data
      - languages:/data/languages:ro
      - ${DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock
    depends_on:
      api: {condition: service_healthy}
    healthcheck:
      test: ringside-ready 9090
      <<: *often

volumes:
  secrets:
  postgres:
  api:
  workers:
  languages:
