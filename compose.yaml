services:
  turnkeep:
    build: .
    ports:
      - 127.0.0.1:3000:3000
    # Other settings, such as Discord's.
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgresql://turnkeep@postgres:5432/turnkeep
      # Kept out of the URL, where characters such as / @ and # would need encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-turnkeep}
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  # Reachable only from the service above.
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: turnkeep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-turnkeep}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turnkeep]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
