# Builds the command for a tag such as v0.1.0 and attaches it to that release.
# Run by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # Linked statically, so that they run on old systems and need no runtime installed.
          - { name: linux-x64, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { name: windows-x64, runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: hill-and-stones-${{ matrix.name }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          rustup default stable
          rustup target add "$TARGET"
          cargo install --locked --path . --target "$TARGET" --root staged
      - name: Try it
        run: |
          command=staged/bin/hill-and-stones
          "$command" check hill -- "$command" judge hill
          "$command" check stones -- "$command" judge stones
          if [ "$GITHUB_REF_TYPE" = tag ]; then
            test "$("$command" --version)" = "hill-and-stones ${GITHUB_REF_NAME#v}"
          fi
      - name: Pack
        working-directory: staged/bin
        run: |
          cp ../../LICENSE .
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../$ARCHIVE.zip" hill-and-stones.exe LICENSE
          else
            tar -czf "../$ARCHIVE.tar.gz" hill-and-stones LICENSE
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: staged/hill-and-stones-*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hill-and-stones-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes hill-and-stones-* SHA256SUMS
