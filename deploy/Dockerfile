# From the repository's root: docker build -f deploy/Dockerfile -t xq .
FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")" \
  && pnpm install --frozen-lockfile \
  && pnpm build --filter=@xq/cli \
  && pnpm --filter @xq/cli pack --pack-destination /packed

FROM node:20-bookworm-slim
COPY --from=build /packed /packed
RUN npm install --global /packed/*.tgz && rm -r /packed && install -d -o node /data
USER node
ENV XQ_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
CMD ["xq", "serve"]
