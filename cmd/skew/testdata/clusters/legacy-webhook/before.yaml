# Another party's webhook from before v1 does not end the run.
args: upgrade --cluster --to - --schema-only
served:
  /validatingwebhookconfigurations:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfigurationList
    items:
    - metadata: {name: gatekeeper}
      webhooks:
      - {name: all.example.org, sideEffects: Unknown, admissionReviewVersions: [v1beta1], clientConfig: {url: "https://example.org"},
        rules: [{apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: ["*"]}]}
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
