FROM node:26-slim AS build
WORKDIR /source
COPY . .
# `npm pack` runs the build. The package contains the bundle and the migrations, and has two dependencies.
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/pyramid /tmp/pyramid-race-*.tgz

FROM node:26-slim
COPY --from=build /opt/pyramid /opt/pyramid
RUN install -d -o node -g node /data
ENV PATH=/opt/pyramid/bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
# A writable working directory, for a backup with a relative path.
WORKDIR /home/node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["pyramid", "serve"]
