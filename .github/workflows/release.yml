name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  installs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo xtask notices --check
      - run: .ci/try-installs

  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo build --locked --release
      - run: .ci/pack-command "target/release/mazeway${{ matrix.suffix }}" "dist/mazeway-$GITHUB_REF_NAME-${{ matrix.name }}"
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist

  javascript:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # The core is built with unstable options, so its compiler is pinned.
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          components: rust-src
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: cargo xtask playground --test
      - run: mkdir dist && cp target/npm/*.tgz dist && cp target/playground/index.html dist/mazeway-playground.html
      - uses: actions/upload-artifact@v7
        with:
          name: javascript
          path: dist

  draft:
    needs: [installs, build, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
