services:
  sayable:
    build: .
    env_file: .env
    restart: unless-stopped
    init: true
    # Time to leave every call.
    stop_grace_period: 30s
    # Lets OPENAI_BASE_URL reach a server on the host, on Linux too.
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes:
      - data:/data
      - models:/models

volumes:
  data:
  models:
