# Publishes FORCE on GitHub Pages. Copy this file to .github/workflows/pages.yml, and set
# Settings > Pages > Source to "GitHub Actions".
name: Publish FORCE

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# One run at a time, and none stopped halfway through publishing.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      # Shared links, and the picture in their previews, use this address.
      - run: python build.py build dist --base "$BASE"
        env:
          BASE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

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
