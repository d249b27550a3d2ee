apiVersion: spark.example.com/v1
kind: SparkApplication
metadata:
  name: pi
spec:
  executor:
    template:
      metadata: {}
      spec:
        containers:
        - name: spark
          resources: {}
  sparkVersion: 3.0.0
