# All of these have one hash.
absent: null
empty: {}
as-older-releases-print-it: {metadata: {creationTimestamp: null}, spec: {containers: null}}
zero-values:
  metadata: {labels: {}, name: ""}
  spec: {containers: [], hostNetwork: false, nodeSelector: {}, affinity: null}
