# A reader who may not see the operator is told so.
args: upgrade --cluster --to - --schema-only
fail: {/deployments: 403}
more: "---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator}, spec: {template: {}}}"
