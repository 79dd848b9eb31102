date_order: dmy
values: {sex: {H: M, F: F}}
