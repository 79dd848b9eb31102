name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      ETALON_ALL_TESTS: ${{ matrix.os == 'ubuntu-latest' && '1' || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - if: runner.os == 'Linux'
        name: Install what the tests call, and let Chromium use its sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends xvfb xauth libreoffice-calc libreoffice-writer poppler-utils wine wine64
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run test:windows
      - run: npm run test:desktop
      - run: npm run package
      - if: runner.os == 'Linux'
        run: npm run test:package
      - uses: actions/upload-artifact@v4
        with:
          name: etalon-${{ matrix.os }}
          path: release/Etalon-*
          if-no-files-found: error
