# Builds each platform on its own system, packs them together, and attaches the packages to the
# release of a version tag.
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
          - runner: ubuntu-latest
            targets: aarch64-unknown-linux-gnu aarch64-linux-android
            platforms: linux-x86_64 linux-arm64 android-arm64
          - runner: windows-latest
            targets: x86_64-pc-windows-gnu
            platforms: windows-x86_64
          - runner: macos-latest
            targets: x86_64-apple-darwin aarch64-apple-darwin aarch64-apple-ios
            platforms: macos-universal ios-arm64
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add ${{ matrix.targets }}
      - if: runner.os == 'Linux'
        run: python3 -m venv "$RUNNER_TEMP/zig" && "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild 'ziglang==0.15.*' && echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      # Every runner has the NDK, but only one has the Rust target for it.
      - run: cargo xtask dist --all
      - name: Keep this runner's platforms, and fail if one was left out
        env:
          PLATFORMS: ${{ matrix.platforms }}
        run: mkdir native && for name in $PLATFORMS; do mv "target/dist/platforms/$name" native; done
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.runner }}
          path: native

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
          path: ${{ runner.temp }}/native
      # WebAssembly has no system of its own. It is built here, from Rust's source.
      - run: rustup update stable && rustup component add rust-src
      - run: cargo xtask dist --all --prebuilt "$RUNNER_TEMP/native"
      - run: cargo xtask inspect
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/dist/*.*
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/dist/*.* --clobber
