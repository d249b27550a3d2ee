# A version is no longer served. Helm and an applier still write at it. Argo CD has moved on, and the operator will.
args: upgrade --cluster --to - --schema-only
installed: ["versions:\n", "versions:\n  - {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}\n"]
next: ["versions:\n", "versions:\n  - {name: v1beta1, served: false, storage: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}\n"]
served:
  /widgets:
    apiVersion: example.com/v1
    kind: WidgetList
    items:
    - {metadata: {namespace: a, name: by-helm, uid: by-helm, managedFields: [{manager: helm, operation: Update, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}]}, spec: {size: 1}}
    - {metadata: {namespace: a, name: applied, uid: applied, managedFields: [{manager: gitops, operation: Apply, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}]}, spec: {size: 1}}
    - {metadata: {namespace: a, name: moved, uid: moved, managedFields: [{manager: argocd-controller, operation: Update, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}, {manager: argocd-controller, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}]}, spec: {size: 1}}
    - {metadata: {namespace: a, name: own, uid: own, managedFields: [{manager: operator, operation: Apply, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}, {manager: operator, operation: Update, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}, subresource: status}]}, spec: {size: 1}}
    - {metadata: {namespace: a, name: edited, uid: edited, managedFields: [{manager: kubectl-edit, operation: Update, apiVersion: example.com/v1beta1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {"f:size": {}}}}]}, spec: {size: 1}}
