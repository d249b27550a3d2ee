apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
  managedFields:
  - {manager: user, apiVersion: example.com/v1, fieldsV1: {"f:spec": {"f:sidecars": {"k:{\"name\":\"mine\"}": {".": {}, "f:name": {}, "f:image": {}}, "k:{\"name\":\"other\"}": {".": {}, "f:name": {}}}}}}
spec: {sidecars: [{name: mine, image: {repository: a, tag: "1"}}, {name: other, image: {repository: b, tag: "1"}}]}
