- after: create
  spec: '{"args":["a","-v"],"network":{"subdomain":"sub"},"ports":[{"port":80,"protocol":"TCP"}],"tier":"gold"}'
