name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, flags: "" }
          - { system: windows-latest, flags: --rust }
          - { system: macos-latest, flags: --rust }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable
      - run: scripts/test ${{ matrix.flags }}
