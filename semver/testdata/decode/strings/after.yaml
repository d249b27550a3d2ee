absent: ""
blank: ""
quoted: "4.20"
spelling: v24.04
