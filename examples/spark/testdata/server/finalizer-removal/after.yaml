apiVersion: spark.example.com/v1
kind: SparkApplication
metadata:
  name: pi
spec:
  driver:
    template:
      spec:
        containers:
        - name: spark
          resources: {}
