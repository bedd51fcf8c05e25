name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    env:
      KLONDIKE_REQUIRE_RUNTIMES: '1'
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth openbox rpm desktop-file-utils appstream
          # Ubuntu otherwise denies the sandbox to an Electron that no package has installed.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install
        run: |
          npm ci
          npx install-electron
          npx playwright install --no-shell chromium

      - name: Test
        run: npm test

      - name: Build the installers
        run: npm run dist
        env:
          KLONDIKE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          KLONDIKE_MAINTAINER: ${{ vars.MAINTAINER }}
          # Only a tag sees the credentials. Without this switch a pull request would not even be signed ad hoc.
          CSC_FOR_PULL_REQUEST: 'true'
          CSC_LINK: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ github.ref_type == 'tag' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ github.ref_type == 'tag' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}

      - name: Smoke-test the packaged app
        run: npm run smoke

      - name: Smoke-test the deb and the archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          desktop-file-validate /usr/share/applications/klondike.desktop
          appstreamcli validate --no-net /usr/share/metainfo/org.klondike.Klondike.metainfo.xml
          KLONDIKE_PACKAGED=/opt/Klondike npm run smoke -- app.spec
          mkdir "$RUNNER_TEMP/archive"
          tar -xzf dist/*.tar.gz --strip-components=1 -C "$RUNNER_TEMP/archive"
          KLONDIKE_PACKAGED="$RUNNER_TEMP/archive" npm run smoke -- app.spec

      - name: Verify the signatures
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict dist/mac*/Klondike.app

      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          retention-days: 14
          path: |
            dist/Klondike-*.exe
            dist/Klondike-*.dmg
            dist/Klondike-*.deb
            dist/Klondike-*.rpm
            dist/Klondike-*.AppImage
            dist/Klondike-*.tar.gz

      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Klondike-* > SHA256SUMS.txt
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --title "Klondike ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber Klondike-* SHA256SUMS.txt
