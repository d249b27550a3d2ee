containerPort: 80
protocol: TCP
