containerPort: 80
