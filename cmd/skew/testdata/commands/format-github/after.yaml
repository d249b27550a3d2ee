status: 2
stderr: |
  skew: skipped, since they hold no Kubernetes object: testdata/samples/values.yaml
  skew: testdata/samples/templates/widget.yaml: document 1 (line 1): invalid YAML: did not find expected node content
  skew: testdata/samples/widgets.yaml: document 3 (line 11): line 14: invalid YAML: found character that cannot start any token; indent with spaces, not tabs, and quote a value that starts with @, % or `
  skew: testdata/samples/widgets.yaml: document 4 (line 16): Widget too-new: apiVersion: release testdata/v1.yaml does not serve example.com/v2: give the object in a version that it does
  skew: testdata/samples/widgets.yaml: document 2 (line 6): Widget default/refused: release testdata/v1.yaml refuses to create it: Widget.example.com "refused" is invalid: spec.size: Invalid value: <hidden>: spec.size in body must be of type integer: <hidden>
  skew: could not check 4 documents: correct them, leave them out with --exclude, or accept that with --skip-invalid
  skew: what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
stdout: |
  ::error file=testdata/samples/widgets.yaml,line=23,title=skew%3A lost::Widget default/red: get (after)%0Afield: spec.color%0AThe stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.%0ARemedy: keep the field in the schema until no object has it.%0AAs an administrator: back up these objects, and look in the release notes for where the value now belongs.
  ::error file=testdata/samples/templates/widget.yaml,line=1,title=skew%3A not checked::testdata/samples/templates/widget.yaml: document 1 (line 1): invalid YAML: did not find expected node content
  ::error file=testdata/samples/widgets.yaml,line=11,title=skew%3A not checked::testdata/samples/widgets.yaml: document 3 (line 11): line 14: invalid YAML: found character that cannot start any token; indent with spaces, not tabs, and quote a value that starts with @, %25 or `
  ::error file=testdata/samples/widgets.yaml,line=16,title=skew%3A not checked::testdata/samples/widgets.yaml: document 4 (line 16): Widget too-new: apiVersion: release testdata/v1.yaml does not serve example.com/v2: give the object in a version that it does
  ::error file=testdata/samples/widgets.yaml,line=6,title=skew%3A not checked::testdata/samples/widgets.yaml: document 2 (line 6): Widget default/refused: release testdata/v1.yaml refuses to create it: Widget.example.com "refused" is invalid: spec.size: Invalid value: <hidden>: spec.size in body must be of type integer: <hidden>
  ::warning file=testdata/v2.yaml,line=17,title=skew%3A field-removed::CustomResourceDefinition widgets.example.com v1%0Afield: spec.shade%0AThe new schema lacks the field, so its values are hidden at once and erased by the next write. None of these objects shows it.%0ARemedy: keep it in the schema as deprecated, and drop it in a new API version.
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 2 objects with 36 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  1 finding, 1 warning, 4 invalid documents, but the check is incomplete
