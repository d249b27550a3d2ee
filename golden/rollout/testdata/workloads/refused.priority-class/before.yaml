# The field is immutable.
children: [priorityclass]
to: {priorityclass: {value: 20}}
