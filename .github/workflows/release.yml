name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: The tag is the crate's version
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::Cargo.toml does not have the version of the tag $GITHUB_REF_NAME."
            exit 1
          fi
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  site:
    needs: release
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Build and pack the site, and do its main job in that archive
        run: scripts/test smoke
        env:
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - run: gh release upload "$GITHUB_REF_NAME" target/knights-travails-site.zip
        env:
          GH_TOKEN: ${{ github.token }}

  command-line:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-15, target: universal-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: taiki-e/upload-rust-binary-action@v1
        env:
          # Then Windows needs no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        with:
          bin: knights-travails
          target: ${{ matrix.target }}
          locked: true
          include: LICENSE,README.md,docs/third-party-notices.txt
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
