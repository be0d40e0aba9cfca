# Publishes the tablet edition, if this copy has turned Pages on. See docs/publishing.md.
name: Publish the tablet edition

on: [push, workflow_dispatch]

permissions: {}

concurrency: pages-${{ github.ref }} # one at a time, so that an older release never lands last

jobs:
  look:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      is-on: ${{ steps.pages.outputs.is-on }}
    steps:
      - id: pages
        name: See whether Pages is on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" = workflow ]; then
            echo "is-on=yes" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::Nothing was published. Under Settings, Pages, set Source to GitHub Actions."
          fi

  build:
    needs: look
    if: needs.look.outputs.is-on == 'yes'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/site.py dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
