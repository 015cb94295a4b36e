FROM node:20-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
# Installed here, where there is a compiler for SQLite.
RUN npm install --global --prefix /opt/arrakis /tmp/arrakis-*.tgz

FROM node:20-bookworm-slim
COPY --from=build /opt/arrakis /opt/arrakis
ENV PATH=/opt/arrakis/bin:$PATH
RUN install --directory --owner node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["arrakis-server", "--host", "0.0.0.0", "--port", "8080", "--database", "/data/arrakis.sqlite"]
