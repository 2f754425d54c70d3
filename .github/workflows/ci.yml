name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # Builds and tries the archives, and releases nothing.

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Allow user namespaces, in which the online tests make their networks
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(python3 tools/run.py navicelle --version)" = "navicelle ${GITHUB_REF_NAME#v}"
      - name: Install a virtual screen, D-Bus, ffmpeg and Wine
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xdotool x11-utils x11-xkb-utils libgl1 libegl1 libgl1-mesa-dri dbus-daemon iproute2 \
            ffmpeg wine64
      - name: Allow user namespaces, in which the online tests make their networks
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Build the archives
        run: python3 tools/run.py python -m tools.build
      - name: Try the Linux one, and the Windows one under Wine
        run: python3 tools/run.py python -m tools.build.check --linux --wine
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          path: dist/*-linux.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: release-windows
          path: dist/*-windows.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: unsealed-macos
          path: dist/*-macos.zip
          if-no-files-found: error

  seal:
    needs: build
    runs-on: macos-15
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: unsealed-macos
          path: dist
      - run: python tools/run.py python -m tools.build.seal
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: dist/*-macos.zip
          if-no-files-found: error

  try:
    needs: seal
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2025 }
          - { system: macos, runner: macos-15 }
          - { system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - name: Keep line endings, since the archive's data is compared with the checkout's
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: release-${{ matrix.system }}
          path: dist
      - run: python tools/run.py python -m tools.build.check --${{ matrix.system }}

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [test, try]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            Each archive's commands were run on its own system. The game was run in a window only on Linux
            and under Wine.
        run: |
          (cd dist && sha256sum navicelle-* > SHA256SUMS)
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Navicelle ${GITHUB_REF_NAME#v}" --notes "$NOTES"
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
