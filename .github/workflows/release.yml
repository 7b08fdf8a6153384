# Releases the version in package.json. docs/contributing.md has the steps.
name: Release

# From the default branch, since Pages refuses a deployment from a tag unless its settings are changed.
on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # This Node goes into the download.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run release
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.os }}
          path: |
            release/*.zip
            !release/*-site.zip
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v6
        with:
          name: download-any
          path: |
            release/Spellwright.html
            release/*-site.zip
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: release/site

  # The jobs that may write run none of the project's code.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Make the release, which fails if this version has one
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          site=$(echo spellwright-*-site.zip)
          version=${site#spellwright-}
          version=${version%-site.zip}
          sha256sum -- *.zip *.html > SHA256SUMS
          docs="$GITHUB_SERVER_URL/$GH_REPO/blob/v$version"
          gh release create "v$version" ./* --target "$GITHUB_SHA" --title "Spellwright $version" \
            --notes "[Which file to take]($docs/docs/getting-spellwright.md), and [what is new]($docs/CHANGELOG.md)."

  publish:
    needs: attach
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
