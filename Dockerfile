FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node tools/package/prepare.mjs

# Only what the commands need at run time, at the versions in the lockfile.
FROM node:24-bookworm-slim AS dependencies
WORKDIR /opt/arrakis
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx --yes pnpm@10 install --prod --frozen-lockfile --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=dependencies /opt/arrakis /opt/arrakis
COPY --from=build /source/lib /opt/arrakis/lib
COPY examples /opt/arrakis/examples
RUN ln -s /opt/arrakis/lib/arrakis.js /usr/local/bin/arrakis \
  && ln -s /opt/arrakis/lib/arrakis-server.js /usr/local/bin/arrakis-server \
  && install --directory --owner node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["arrakis-server", "--host", "0.0.0.0", "--port", "8080", "--database", "/data/arrakis.sqlite"]
