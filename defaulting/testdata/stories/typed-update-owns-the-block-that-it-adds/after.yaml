- after: create
  managers:
    user/Update: '{".":{},"f:size":{}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: update
  managers:
    user/Update: '{".":{},"f:size":{},"f:template":{".":{},"f:metadata":{}}}'
  spec: '{"extra":{},"size":1,"template":{"metadata":{}},"token":""}'
