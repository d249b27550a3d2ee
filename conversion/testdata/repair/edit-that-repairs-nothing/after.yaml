refusalNamesTheField: true
