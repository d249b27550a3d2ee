# What these tools write is dropped. What a user writes for them is meant for the pods.
parents:
- labels:
    generate.kyverno.io/policy-name: quota
    tanka.dev/environment: 5d4f
    velero.io/backup-name: nightly
    velero.io/exclude-from-backup: "true"
    velero.io/restore-name: nightly-1
  annotations:
    artifact.spinnaker.io/name: train
    backup.velero.io/backup-volumes: data
    ci.werf.io/commit: 5d4f
    crossplane.io/composition-resource-name: train
    example.com/kopf-managed: "yes"
    example.com/last-handled-configuration: "{}"
    kopf.zalando.org/create_fn: "{}"
    kopf.zalando.org/last-handled-configuration: "{}"
    metacontroller.k8s.io/last-applied-configuration: "{}"
    operator-sdk/primary-resource: ml/train
    policies.kyverno.io/last-applied-patches: added /spec/size
    pulumi.com/autonamed: "true"
    resourcetemplate.karmada.io/generation: "7"
