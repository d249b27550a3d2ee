- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb","f:security":{".":"+","f:runAsUser":"+83dcefb7"}},"k:{\"name\":\"envoy\"}":{".":"+","f:image":"+e363e0aa","f:name":"+9d375008"}},"f:selector":{"atomic":true,"f:os":"+976d7e6e"},"f:tolerations":{"atomic":true,"i:0":{"f:operator":"+4011de23"},"i:1":{"f:operator":"+4011de23"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"runAsUser":1}},{"image":"envoy:1","name":"envoy","resources":{}}],"selector":{"os":"any","zone":"a"},"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"b","operator":"Exists"}]}'
- after: apply
  runs: 3
- after: replace
  runs: 3
- after: client-side-apply
  runs: 3
