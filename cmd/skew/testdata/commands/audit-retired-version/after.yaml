status: 1
stderr: ""
stdout: |
  LEVEL     ID               RESOURCE              COUNT   OBJECTS
  finding   stored-version   widgets.example.com   1       -
  warning   storage-moved    widgets.example.com   1       -

  finding [stored-version] CustomResourceDefinition widgets.example.com v1alpha1
    The new CRD lacks the stored version v1alpha1, so the API server refuses it.
    Remedy: keep v1alpha1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1alpha1, and remove v1alpha1 from status.storedVersions.
    As an administrator: before you upgrade, move every object to v1 with the commands below, and stop using v1alpha1.

  warning [storage-moved] CustomResourceDefinition widgets.example.com v1
    The storage version was v1alpha1 and is now v1, so each object moves with its next write.
    Remedy: nothing, if that is meant; rewrite every object before a later release drops v1alpha1.
    As an administrator: after you upgrade, and once you need no rollback, move every object to v1 with the commands below.

  # widgets.example.com: before you upgrade, move every object to v1 with the commands below, and stop using v1alpha1
  kubectl patch crd widgets.example.com --type=json -p '[{"op":"test","path":"/spec/versions/0/name","value":"v1alpha1"},{"op":"replace","path":"/spec/versions/0/storage","value":false},{"op":"test","path":"/spec/versions/1/name","value":"v1"},{"op":"replace","path":"/spec/versions/1/storage","value":true}]' &&
  sleep 5 &&
  objects=$(kubectl get widgets.v1.example.com --all-namespaces --show-managed-fields -o 'go-template={{range .items}}{{or .metadata.namespace "default"}} {{.metadata.name}} [{"op":"test","path":"/metadata/uid","value":"{{.metadata.uid}}"}{{range $i, $m := .metadata.managedFields}}{{if eq $m.apiVersion "example.com/v1alpha1"}},{"op":"test","path":"/metadata/managedFields/{{$i}}/apiVersion","value":"{{$m.apiVersion}}"},{"op":"replace","path":"/metadata/managedFields/{{$i}}/apiVersion","value":"example.com/v1"}{{end}}{{end}}]{{"\n"}}{{end}}') &&
  printf '%s\n' "$objects" | (while read -r namespace name patch; do [ -z "$name" ] || kubectl patch widgets.v1.example.com "$name" -n "$namespace" --type=json -p "$patch" || exit; done) &&
  kubectl patch crd widgets.example.com --subresource=status --type=merge -p '{"status":{"storedVersions":["v1"]}}'

  # widgets.example.com: after you upgrade, and once you need no rollback, move every object to v1 with the commands below
  objects=$(kubectl get widgets.v1.example.com --all-namespaces --show-managed-fields -o 'go-template={{range .items}}{{or .metadata.namespace "default"}} {{.metadata.name}} [{"op":"test","path":"/metadata/uid","value":"{{.metadata.uid}}"}]{{"\n"}}{{end}}') &&
  printf '%s\n' "$objects" | (while read -r namespace name patch; do [ -z "$name" ] || kubectl patch widgets.v1.example.com "$name" -n "$namespace" --type=json -p "$patch" || exit; done) &&
  kubectl patch crd widgets.example.com --subresource=status --type=merge -p '{"status":{"storedVersions":["v1"]}}'

  checked 1 CRD and 0 webhooks
  not looked at: stored objects, the webhooks' code, the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning: failed
