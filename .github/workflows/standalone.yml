# Builds the program that needs no Python, for three systems. Each is left as a download on the run's page.
# Checked with actionlint, but not yet run on GitHub.
name: Standalone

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
        # A Linux program runs only on systems at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install ".[standalone]"
      - run: python -m scripts.standalone.build
      - run: python -m scripts.standalone.check
      # An upload keeps neither links nor the right to run a file, so these two systems get an archive.
      - if: runner.os != 'Windows'
        run: tar -czf mark1.tar.gz -C dist mark1
      - uses: actions/upload-artifact@v4
        with:
          name: mark1-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist' || 'mark1.tar.gz' }}
          if-no-files-found: error
