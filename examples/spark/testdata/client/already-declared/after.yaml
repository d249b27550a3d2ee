apiVersion: spark.example.com/v1
kind: SparkApplication
metadata:
  name: pi
spec:
  driver:
    template:
      metadata: {}
      spec:
        containers:
        - name: spark
          resources: {}
  sparkVersion: 2.4.8
