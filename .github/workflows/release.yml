# Tests Parlour and builds its packages on Linux, Windows and macOS. A tag such as v0.1.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, packages: wheel deb }
          - { os: windows-2025, packages: wheel zip }
          - { os: macos-15, packages: wheel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      # The Windows program then needs no Visual C++ runtime on the player's computer.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - if: runner.os == 'macOS'
        run: rustup target add x86_64-apple-darwin aarch64-apple-darwin

      - run: cargo test --locked
      - run: python scripts/package.py ${{ matrix.packages }}
      - run: python scripts/try_wheel.py dist

      - name: Check and install the Debian package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes lintian ./dist/*.deb
          lintian --fail-on error,warning dist/*.deb
          parlour analyze matchsticks 21
      - name: Play from the zip
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item dist/*.zip) unpacked
          ./unpacked/parlour.exe analyze matchsticks 21

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "Parlour $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
