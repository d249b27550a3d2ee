# A policy's parameters are read though they are in another namespace.
args: upgrade --cluster --to - --schema-only -n a
more: |
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: sizes}
  spec:
    paramKind: {apiVersion: example.com/v1, kind: Widget}
    matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], resources: [widgets], operations: [UPDATE]}]}
    validations: [{expression: params.spec.size > 0}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: sizes}
  spec: {policyName: sizes, validationActions: [Deny], paramRef: {namespace: system, name: limits, parameterNotFoundAction: Deny}}
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: system, name: limits}, spec: {size: 3}}
