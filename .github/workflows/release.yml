name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where homework's links lead, until a teacher gives another address.
  GANGPLANK_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - run: sudo apt-get update && sudo apt-get install --yes clang llvm
      - run: scripts/web
      - uses: actions/upload-artifact@v5
        with:
          name: site
          path: target/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  pages:
    if: github.ref_type == 'tag'
    needs: [site, package]
    runs-on: ubuntu-24.04
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in Debian 12, so that the programs need no newer C library than players have.
          - os: ubuntu-24.04
            container: rust:1-bookworm
          - os: windows-2025
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - if: runner.os == 'Windows'
        run: choco install nsis --yes && echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: cargo test --locked
      - uses: actions/download-artifact@v6
        with:
          name: site
          path: target/site
      - run: GANGPLANK_WEB=target/site scripts/package
      - uses: actions/upload-artifact@v5
        with:
          name: package-${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: package-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
