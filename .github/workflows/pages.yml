name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # A newer Rust brings new lints, which should not be able to stop a deploy.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  # This fails within seconds, where the deploy would fail only after the build.
  pages-setting:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    steps:
      - name: Pages takes its site from GitHub Actions
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != workflow ]; then
            echo "::error::Open Settings > Pages, set Source to GitHub Actions, and run this workflow again."
            exit 1
          fi

  # The deploy does not wait for this.
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/knights-travails
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown --component clippy,rustfmt
      - run: sudo apt-get update && sudo apt-get install --yes rubocop shellcheck webkit2gtk-driver xvfb
      - run: scripts/test

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: pages-setting
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/knights-travails
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown --component clippy,rustfmt
      - run: scripts/test quick
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site, and do its main job in a browser
        run: scripts/test smoke
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
