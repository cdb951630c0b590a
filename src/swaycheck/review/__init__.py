"""Blind labelling by people, in a local page or in a spreadsheet.

`queue` says which conversations come in what order, `blind` what a reviewer may see of one, and `labelling`
turns their answers into changes for the `ledger`. `server` and `sheets` are the ways in and out.
"""
