# Builds the bundle, and publishes it for a tag. It holds no course, so it is safe for students.
name: Package
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  bundle:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/bundle
      - name: Mark a solution in a kit, with nothing but the bundle
        run: |
          build/pinned/bin/grader kit --assignment functional --out "$RUNNER_TEMP/kit" \
            --grader-url "file://$(echo "$PWD"/build/packages/grader-*.tar.gz)"
          cp solutions/functional/*.h "$RUNNER_TEMP/kit"
          "$RUNNER_TEMP/kit/check"
      - uses: actions/upload-artifact@v6
        with:
          name: grader-bundle
          path: build/packages/grader-*
          if-no-files-found: error
      # A tag that was made on the website has its release already.
      - if: ${{ github.ref_type == 'tag' }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --title "$GITHUB_REF_NAME" --notes ""
          gh release upload --clobber "$GITHUB_REF_NAME" build/packages/grader-*
        env:
          GH_TOKEN: ${{ github.token }}
