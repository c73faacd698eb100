name: Release

# Started by hand, it builds everything and publishes nothing.
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  VERSION: ${{ github.ref_type == 'tag' && github.ref_name || 'trial' }}

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, target: x86_64-unknown-linux-gnu}
          - {os: macos-latest, target: aarch64-apple-darwin}
          - {os: macos-26-intel, target: x86_64-apple-darwin}
          - {os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe}
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/philtre${{ matrix.suffix }}
      # So that nobody has to install the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --release --locked --target "$TARGET"
      - name: Build against glibc 2.28
        if: runner.os == 'Linux'
        run: |
          toolchain=$(rustc --print sysroot)
          docker run --rm --user "$(id -u):$(id -g)" --workdir /source --volume "$PWD:/source" \
            --volume "$toolchain:/rust:ro" --env CARGO_HOME=/tmp/cargo --env RUSTC=/rust/bin/rustc \
            quay.io/pypa/manylinux_2_28_x86_64 /rust/bin/cargo build --release --locked --target "$TARGET"
          newest=$(objdump -T "$PROGRAM" | grep -o 'GLIBC_2\.[0-9]*' | cut -d. -f2 | sort -n | tail -1)
          test "$newest" -le 28
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: if grep -aiq 'vcruntime140\.dll' "$PROGRAM"; then exit 1; fi
      - name: Make a kit
        run: |
          "$PROGRAM" kit --seed release
      - run: scripts/archive.sh "$PROGRAM" "$TARGET" "$VERSION"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: scripts/site.mjs "philtre-$VERSION-site" && zip -r "philtre-$VERSION-site.zip" "philtre-$VERSION-site"
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: philtre-*-site.zip
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum philtre-* > SHA256SUMS
      - run: gh release create "$VERSION" --verify-tag --generate-notes philtre-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
