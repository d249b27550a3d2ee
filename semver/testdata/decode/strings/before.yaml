quoted: "4.20"
spelling: " v24.04 "
blank: ""
absent: null
