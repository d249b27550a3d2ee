# A tag runs this, from .github/workflows/release.yml. To try it: goreleaser release --snapshot --clean
version: 2
project_name: skew

builds:
  - main: ./cmd/skew
    env: [CGO_ENABLED=0]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.stamped=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides: [{goos: windows, formats: [zip]}]
    files: [LICENSE]

checksum:
  name_template: checksums.txt

# The manifest is written to dist/krew, and sent to no index. Its addresses are those of the repository that has the tag.
krews:
  - name: skew
    skip_upload: true
    short_description: Check an operator's upgrade before you install it
    description: |
      Finds what an operator's next release would refuse, lose, delete or restart,
      from its manifests or its images. It only reads the cluster.

changelog:
  disable: true

# A maintainer reads the draft, and publishes it.
release:
  draft: true
