- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"},"k:{\"name\":\"agent\"}":{".":"+","f:image":"+d35cd6be","f:name":"+fd769c64","f:port":"+9f9dead4","f:pull":"+01019f19"}}}}'
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}},{"image":"random-1","name":"agent","port":9002,"pull":"Always","resources":{}}],"size":1,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"},"k:{\"name\":\"proxy\"}":{".":"+","f:env":{"k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}},"f:image":"+b369531c","f:name":"+5f441443","f:port":"+9f9dead4"},"k:{\"name\":\"agent\"}":{".":"+","f:image":"+d35cd6be","f:name":"+fd769c64","f:port":"+e89ada42","f:pull":"+01019f19"}}}}'
  runs: 12
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}},{"env":[{"name":"LOG","value":"info"}],"image":"proxy:3","name":"proxy","port":9002,"resources":{}},{"image":"random-1","name":"agent","port":9003,"pull":"Always","resources":{}}],"size":1,"token":"","version":"3"}'
