# Tests every change. A tag such as v1.2.0 also publishes the images and attaches the tables to a release.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 8.0.x
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-24.04
    # Each of the 25 tables is drawn, and pictured four times with no GPU.
    timeout-minutes: 60
    # Two releases would both push to the branch of images.
    concurrency: release
    permissions:
      contents: write
    env:
      # The branch only grows, and a file's name carries its hash, so an address never changes or dies.
      IMAGE_BASE: https://raw.githubusercontent.com/${{ github.repository }}/refs/heads/images
      SITE: ${{ vars.SITE_URL }}
      SOURCE: ${{ github.server_url }}/${{ github.repository }}
      TRANSLATIONS: de fr es ja
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci

      - name: Build the release
        run: |
          addresses=(--image-base "$IMAGE_BASE" --source "$SOURCE" --bugs "$SOURCE/issues" ${SITE:+--site "$SITE"})
          npx tablewright release --out build/release "${addresses[@]}"
          for language in $TRANSLATIONS; do
            npx tablewright release --lang "$language" --out "build/release-$language" "${addresses[@]}"
          done
          npx tablewright site --out build/site

      - name: Fail if a save holds a local path
        run: npx tablewright check build/release*/*.json

      - name: Publish the images
        run: |
          for release in build/release*/; do
            .ci/publish-images "$release"
          done

      - name: Fail if an image cannot be fetched
        run: |
          for image in build/release*/images/*; do
            curl --fail --silent --show-error --location --retry 12 --retry-delay 30 --retry-all-errors \
              --output "$RUNNER_TEMP/image" "$IMAGE_BASE/${image##*/}"
            cmp "$image" "$RUNNER_TEMP/image"
          done

      - name: Attach the tables
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd build/release && zip --recurse-paths --quiet ../tablewright-tables.zip ./*)
          for language in $TRANSLATIONS; do
            (cd "build/release-$language" && zip --recurse-paths --quiet "../tablewright-tables-$language.zip" ./*)
          done
          (cd build/site && zip --recurse-paths --quiet ../tablewright-site.zip .)
          npm pack --pack-destination build
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber \
            build/release/*.{json,png,txt,jpg,md} build/release/licences/* build/*.zip build/*.tgz
