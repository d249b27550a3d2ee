"": ""
A.b_c-9: A.b_c-9
a: a
a-name-that-is-exactly-as-long-as-a-label-value-is-allowed-to-b: a-name-that-is-exactly-as-long-as-a-label-value-is-allowed-to-b
