# Builds each platform on its own system, tests the addon in Godot's own builds, and packs it all.
# A version tag also publishes the packages, Unity's upm branch and the demo's page.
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

env:
  GH_TOKEN: ${{ github.token }}

jobs:
  build:
    strategy:
      fail-fast: false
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
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup target add ${{ matrix.targets }}
      - if: runner.os == 'Linux'
        run: python3 -m venv "$RUNNER_TEMP/zig" && "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild 'ziglang==0.15.*' && echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      # Every runner has the NDK, but only one has the Rust target for it.
      - run: cargo xtask dist --all
      - name: Keep this runner's platforms, and fail if one was left out
        env:
          PLATFORMS: ${{ matrix.platforms }}
        run: |
          mkdir "$RUNNER_TEMP/native"
          for name in $PLATFORMS; do
            ls "target/dist/platforms/$name/"*leeway_godot*
            mv "target/dist/platforms/$name" "$RUNNER_TEMP/native"
          done
      - uses: actions/upload-artifact@v7
        with:
          name: native-${{ matrix.runner }}
          path: ${{ runner.temp }}/native
      - name: Test the addon in the oldest and the latest Godot
        run: |
          for version in 4.3-stable latest; do
            GODOT=$(tools/get-official-godot "$version" "$RUNNER_TEMP/$version")
            GODOT=$GODOT cargo xtask platforms godot
          done

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: native-*
          merge-multiple: true
          path: ${{ runner.temp }}/native
      # The other platforms need no system of their own. They are built here, from Rust's source.
      - run: rustup update --no-self-update stable && rustup component add rust-src
      - run: cargo xtask dist --all --prebuilt "$RUNNER_TEMP/native"
      - run: cargo xtask inspect
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: target/dist/*.*
      - if: github.ref_type == 'tag'
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/dist/*.* --clobber
          gh auth setup-git
          cargo xtask upm "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"

  demo:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup component add rust-src
      - name: Get the latest Godot, and its web template
        run: |
          GODOT=$(tools/get-official-godot latest "$RUNNER_TEMP/godot")
          cd "$RUNNER_TEMP"
          gh release download --repo godotengine/godot --pattern '*stable_export_templates.tpz'
          unzip -j ./*.tpz templates/web_dlink_nothreads_release.zip
          echo "GODOT=$GODOT" >> "$GITHUB_ENV"
          echo "GODOT_WEB_TEMPLATE=$PWD/web_dlink_nothreads_release.zip" >> "$GITHUB_ENV"
      - run: cargo xtask web-demo
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web-demo

  page:
    if: github.ref_type == 'tag'
    needs: [release, demo]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
