services:
  ttt:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment: # passed on from your shell or a .env file, if set there
      - TTT_PUBLIC_URL
      - TTT_TRUSTED_PROXIES
    volumes:
      - data:/data

volumes:
  data:
