"""Compiles with and without opfuse, and compares the assembly.

Entries come from `database`, and `command` makes each a set of units that write no file.
`survey` has `compiler` compile them, and `assembly` read the result.  `changes` pairs the
functions, and `estimate` weighs their code, with cycles from `mca`.  `table`, `side_by_side`
and `json_report` print the outcome.
"""
