name: skew
description: Check what an operator's next release would refuse, lose, delete or restart.

inputs:
  to:
    description: >-
      The next release: a chart, a kustomization, a folder or a file of the repository,
      or a chart's oci:// or https:// address.
    required: true
  from:
    description: The earlier release, in the same forms. Without it, that is "to" as the pull request's base has it.
  command:
    description: audit, upgrade or rehearse.
    default: audit
  args:
    description: More arguments, one on each line, such as --values=values.yaml or a folder of objects.

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version: stable
        cache: false
    - name: Name the build
      id: build
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "sum=$(find go.sum cmd internal defaulting conversion -type f | sort | xargs cat | sha256sum | cut -c1-32)" >>"$GITHUB_OUTPUT"
    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/skew
        key: skew-${{ runner.os }}-${{ runner.arch }}-${{ steps.build.outputs.sum }}
    - name: Build skew
      shell: bash
      run: test -x "$RUNNER_TEMP/skew/skew" || go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/skew/" ./cmd/skew
    - name: Check the upgrade
      shell: bash
      # Inputs are variables, so that none is read as a command.
      env:
        SKEW_TO: ${{ inputs.to }}
        SKEW_FROM: ${{ inputs.from }}
        SKEW_COMMAND: ${{ inputs.command }}
        SKEW_ARGS: ${{ inputs.args }}
        SKEW_BASE: ${{ github.event.pull_request.base.sha }}
      run: PATH=$RUNNER_TEMP/skew:$PATH "$GITHUB_ACTION_PATH/hack/action"
