["", a, A.b_c-9, a-name-that-is-exactly-as-long-as-a-label-value-is-allowed-to-b]
