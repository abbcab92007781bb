# Choose a database password first:  echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --detach                      one server and PostgreSQL
#   docker compose --profile cluster up --detach    nginx, two servers, Redis and the same PostgreSQL

x-published: &published
  - '${HOST:-127.0.0.1}:${PORT:-3000}:3000'

x-settings: &settings
  DATABASE_URL: postgresql://pyramid@postgres/pyramid
  # Kept out of the URL, where some characters would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  PUBLIC_URL: ${PUBLIC_URL:-}
  NAMES: ${NAMES:-}
  RATE_LIMITS: ${RATE_LIMITS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}

x-unprivileged: &unprivileged
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-clustered-app: &clustered-app
  <<: *unprivileged
  profiles: [cluster]
  build: .
  environment:
    <<: *settings
    REDIS_URL: redis://redis
    # Only the proxy calls these servers, from Docker's private network, and it replaces X-Forwarded-For.
    TRUST_PROXY: uniquelocal
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  app:
    <<: *unprivileged
    # The empty name is the default profile, so the cluster replaces this server.
    profiles: ['']
    build: .
    ports: *published
    environment:
      <<: *settings
      TRUST_PROXY: ${TRUST_PROXY:-}
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    # Another major version cannot open an existing volume. Moving to one takes a backup and a restore.
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pyramid
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of a first start does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pyramid]
      interval: 2s
      retries: 30

  proxy:
    <<: *unprivileged
    profiles: [cluster]
    image: nginx:stable-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/nginx/nginx.conf, -g, 'daemon off;']
    # The image's SIGQUIT would wait for every player's socket to close.
    stop_signal: SIGTERM
    ports: *published
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/healthz']
      interval: 10s
    # nginx resolves the servers' addresses once, so it restarts when they are replaced.
    depends_on:
      app-1: { condition: service_healthy, restart: true }
      app-2: { condition: service_healthy, restart: true }

  app-1: *clustered-app
  app-2: *clustered-app

  redis:
    <<: *unprivileged
    profiles: [cluster]
    image: redis:8-alpine
    user: redis
    # Redis is used only for pub/sub, so persistence is disabled.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
