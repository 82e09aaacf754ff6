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
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/bundle
      - name: Mark a solution in a kit, with nothing but the bundle
        run: |
          build/pinned/bin/grader kit --assignment functional --out "$RUNNER_TEMP/kit" \
            --grader-url "file://$(echo "$PWD"/build/packages/grader-*.tar.gz)"
          cp solutions/functional/*.h "$RUNNER_TEMP/kit"
          "$RUNNER_TEMP/kit/check"
      - uses: actions/upload-artifact@v4
        with:
          name: grader-bundle
          path: build/packages/grader-*
          if-no-files-found: error
      - if: ${{ github.ref_type == 'tag' }}
        run: gh release create "$GITHUB_REF_NAME" --title "$GITHUB_REF_NAME" --notes "" build/packages/grader-*
        env:
          GH_TOKEN: ${{ github.token }}

  # For kits whose --grader-url names a .deb. The staff's package holds the solutions, so it is never uploaded.
  debian:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup
      - run: cpack --config build/CPackConfig.cmake
      - name: Mark a solution in a kit, in a container that has only the package
        run: |
          build/bin/grader kit --assignment functional --out "$RUNNER_TEMP/kit"
          cp solutions/functional/* build/packages/grader_*.deb "$RUNNER_TEMP/kit"
          docker run --rm --volume "$RUNNER_TEMP/kit:/kit" --workdir /kit ubuntu:24.04 bash -ec \
            'GRADER_URL=file://$(echo /kit/grader_*.deb) bash .ci/install-grader; grader check'
      - uses: actions/upload-artifact@v4
        with:
          name: grader-${{ matrix.runner }}
          path: build/packages/grader_*.deb
          if-no-files-found: error
