absent: 44136fa355b3678a
as-older-releases-print-it: 44136fa355b3678a
empty: 44136fa355b3678a
zero-values: 44136fa355b3678a
