# Builds the students' package on the distribution of the kits' CI and dev container.
# The staff's package holds the solutions, so it is never uploaded.
name: Package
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
