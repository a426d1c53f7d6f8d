# Three nodes behind nginx, on port 8080: POSTGRES_PASSWORD=… docker compose -f deploy/compose.yaml up
services:
  xq:
    build: { context: .., dockerfile: deploy/Dockerfile }
    deploy: { replicas: 3 }
    restart: always
    environment:
      DATABASE_URL: postgres://xq:${POSTGRES_PASSWORD:?}@postgres/xq
      REDIS_URL: redis://redis
      XQ_TRUST_PROXY: 172.16.0.0/12,192.168.0.0/16
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  postgres:
    image: postgres:15
    restart: always
    environment:
      POSTGRES_USER: xq
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U xq
      interval: 2s

  redis:
    image: redis:7
    restart: always
    command: redis-server --save ""

  nginx:
    image: nginx:1
    restart: always
    ports: ["8080:80"]
    depends_on: [xq]
    configs: [{ source: site, target: /etc/nginx/conf.d/default.conf }]

configs:
  site:
    content: |
      upstream nodes {
        least_conn;
        server xq:3000;
      }
      server {
        listen 80;
        location / {
          proxy_pass http://nodes;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$http_connection;
          proxy_set_header Host $$http_host;
          proxy_set_header X-Forwarded-Host $$http_host;
          proxy_set_header X-Forwarded-For $$remote_addr;
          proxy_set_header X-Forwarded-Proto $$scheme;
          proxy_read_timeout 75s;
        }
      }

volumes:
  postgres:
