- after: force-apply
  managers:
    user/Apply: '{"f:size":{}}'
  spec: '{"size":1}'
- after: update
  managers:
    user/Apply: '{"f:size":{}}'
    user/Update: '{"f:extra":{},"f:token":{}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  managers:
    user/Apply: '{"f:size":{}}'
    user/Update: '{"f:args":{},"f:extra":{},"f:token":{}}'
