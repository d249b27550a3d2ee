- after: create
  managers:
    user/Update: '{".":{},"f:size":{}}'
  spec: '{"size":1}'
- after: update
  managers:
    user/Update: '{".":{},"f:size":{},"f:template":{".":{},"f:metadata":{}}}'
  spec: '{"size":1,"template":{"metadata":{}}}'
