apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/retries-5c6dd3b3b30903c2: 1:7e860f82:{"from":"v2","path":["spec","rules",1,"steps",{"name":"s"},"retries"],"value":3,"lists":{"2":[{"match":"a"},{"match":"b","steps":[{"name":"s"}]}]},"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/spot-0f6acb3a4f8d52f3: 1:91e9f856:{"from":"v2","path":["spec","zones","eu.west","spot"],"value":true,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/tls-15c63c468f605d35: 1:8843c96d:{"from":"v2","path":["spec","endpoints",{"port":443},"tls"],"value":true,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/weight-e5052a7c6e6e86cb: 1:8190b661:{"from":"v2","path":["spec","rules",1,"weight"],"value":2,"kind":"Gadget.example.com"}
  name: g
spec:
  ports:
  - num: 80
  - num: 443
  rules:
  - match: a
  - match: b
    steps:
    - name: s
  zones:
    eu.west:
      count: 1
