# Three nodes behind nginx, on port 8080: POSTGRES_PASSWORD=… docker compose -f deploy/compose.yaml up
services:
  xq:
    build: { context: .., dockerfile: deploy/Dockerfile }
    deploy: { replicas: 3 }
    restart: always
    ulimits: { nofile: 65536 }
    environment:
      DATABASE_URL: postgres://xq@postgres/xq
      # Not in the URL, where a /, # or % in it would be misread.
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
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
    # `resolve` needs 1.27.3 or later.
    image: nginx:1.28
    restart: always
    ulimits: { nofile: 65536 }
    ports: ["8080:80"]
    depends_on: [xq]
    configs: [{ source: nginx, target: /etc/nginx/nginx.conf }]

configs:
  nginx:
    content: |
      worker_processes auto;
      worker_rlimit_nofile 65536;
      events {
        worker_connections 60000;
      }
      http {
        access_log off;
        # Docker's own DNS. A node that is added or replaced has a new address.
        resolver 127.0.0.11 valid=2s ipv6=off;
        upstream nodes {
          zone nodes 256k;
          least_conn;
          server xq:3000 resolve;
        }
        server {
          listen 80 backlog=4096;
          location / {
            proxy_pass http://nodes;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $$http_upgrade;
            proxy_set_header Connection $$http_connection;
            proxy_set_header Host $$http_host;
            proxy_set_header X-Forwarded-Host $$http_host;
            proxy_set_header X-Forwarded-For $$remote_addr;
            proxy_set_header X-Forwarded-Proto $$scheme;
            # A node that has gone may not even refuse, so the next one is tried soon.
            proxy_connect_timeout 2s;
            proxy_read_timeout 75s;
          }
        }
      }

volumes:
  postgres:
