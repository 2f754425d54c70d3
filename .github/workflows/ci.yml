name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
      - run: bash .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        run: test "$(python3 tools/run.py navicelle --version)" = "navicelle ${GITHUB_REF_NAME#v}"
      - name: Install a virtual screen and Wine
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xdotool x11-xkb-utils libgl1 libegl1 libgl1-mesa-dri wine64
      - name: Build the archives
        run: python3 tools/run.py python -m tools.build
      - name: Try them
        run: python3 tools/run.py python -m tools.check_build --linux --wine
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum navicelle-* > SHA256SUMS)
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Navicelle ${GITHUB_REF_NAME#v}" \
              --notes "The Linux build was run, and the Windows build was run under Wine. The macOS build has not been run."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
