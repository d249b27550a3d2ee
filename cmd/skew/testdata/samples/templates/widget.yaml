{{- if .Values.widget }}
apiVersion: example.com/v1
kind: Widget
{{- end }}
