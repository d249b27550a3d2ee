env:
- name: z
  secret: true
  value: "1"
- name: b
  value: edited
- name: a
  value: new
