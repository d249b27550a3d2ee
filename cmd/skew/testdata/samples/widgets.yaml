apiVersion: example.com/v1
kind: Widget
metadata: {name: good}
spec: {size: 1}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: refused}
spec: {size: big}
---
apiVersion: example.com/v1
kind: Widget
metadata:
	name: tab
---
apiVersion: example.com/v2
kind: Widget
metadata: {name: too-new}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: red}
spec: {color: red}
