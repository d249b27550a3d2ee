apiVersion: example.com/v4
kind: Widget
metadata:
  name: shop
  namespace: default
spec:
  cpu: "0.5"
  config: "cache: on"
  network:
    host: shop.example.com
    timeoutSeconds: 30
  ports:
    - {name: https, port: 443, tls: true}
    - {name: http, port: 80}
  routes:
    - {path: /cart, backend: cart, retries: 3}
    - {path: /, backend: pages}
