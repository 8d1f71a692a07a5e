FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json tsconfig.library.json prisma.config.ts ./
COPY prisma prisma
COPY openapi/schema.d.ts openapi/
COPY scripts scripts
COPY src src
COPY web web
RUN npm run build && chmod +x dist/cli/main.js
# --omit=optional would drop the native modules that draw PNGs and lower the priority of bot threads.
RUN npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY prisma/migrations prisma/migrations
RUN ln -s /app/dist/cli/main.js /usr/local/bin/turnkeep
RUN mkdir /data && chown node:node /data
# Commands such as `db backup` can create files in the working folder. The sticky bit keeps the code read-only.
RUN chown root:node /app && chmod 1775 /app
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
CMD ["node", "--max-semi-space-size=8", "--v8-pool-size=1", "dist/cli/main.js", "serve"]
