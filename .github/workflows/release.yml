name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  programs:
    strategy:
      matrix:
        part: [windows, macos]
    runs-on: ${{ matrix.part }}-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable
      - run: scripts/release ${{ matrix.part }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.part }}
          path: dist/matchpair*

  release:
    needs: [test, programs]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: scripts/release linux page
      - run: scripts/check-release
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/matchpair* dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
