- after: create
  spec: '{"args":["a","-v"],"extra":{},"network":{"dns":true,"subdomain":"sub"},"ports":[{"port":80,"protocol":"TCP"}],"tier":"gold","token":""}'
