# What the man pages share.

# Text that roff prints as it is.
function literal(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/µ/, "\\(mc", text)
    return "\\&" text
}

function title(name, section, summary) {
    printf ".TH %s %d \"\" \"%s\"\n.nh\n.ad l\n.SH NAME\n%s \\- %s\n", toupper(name), section, version, name, summary
}

function entry(term) {
    print ".TP\n\\fB" literal(term) "\\fR"
}

END {
    print ".SH SEE ALSO\nrmpirun(1), rmpicc(1), rmpicxx(1), rmpifort(1), rmpi\\-info(1), rmpi(7)"
    print ".PP\nThe full manual is in \\fIshare/doc/rmpi\\fR."
}
