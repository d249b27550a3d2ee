apiVersion: v1
kind: Service
metadata:
  name: webhooks
spec:
  selector: {app: manager}
  ports: [{port: 443, targetPort: webhook}]
