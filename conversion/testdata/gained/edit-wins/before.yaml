# A client has set two of the new fields, one of them to a zero that no Go type writes by itself.
spec: {tier: silver, paused: false}
