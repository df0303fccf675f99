name: gaslands

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # Whatever .env says, the games stay on the volume.
      GASLANDS_DB: /data/gaslands.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    # The bot takes up to 20 seconds to finish the work in hand.
    stop_grace_period: 40s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    mem_limit: 768m
    logging:
      driver: local

volumes:
  data:
