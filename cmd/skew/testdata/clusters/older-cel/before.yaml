# 1.31 has no isSemver. JSON names the cluster and its version.
args: upgrade --cluster --to - --schema-only -o json
kubernetes: "1.31"
next: ["color: {type: string}", "color: {type: string}\n              version: {type: string, maxLength: 64, x-kubernetes-validations: [{rule: 'isSemver(self)'}]}"]
