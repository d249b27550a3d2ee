apiVersion: spark.example.com/v1
kind: SparkApplication
metadata: {name: pi}
