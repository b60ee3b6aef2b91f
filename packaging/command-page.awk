# Turns a command's --help into its man page. The text has a line of usage, a line of summary, and then paragraphs.
# A line that ends in a colon is a heading. An entry is indented by two spaces, and two more set off its meaning.

NR == 1 { name = $2; usage = substr($0, length("Usage: ") + 1); next }
NR == 2 {
    title(name, 1, tolower(substr($0, 1, 1)) substr($0, 2, length($0) - 2))
    print ".SH SYNOPSIS\n" literal(usage) "\n.SH DESCRIPTION"
}
/^$/ { starts_paragraph = 1; next }
/^[^ ].*:$/ { print ".SS " substr($0, 1, length($0) - 1); starts_paragraph = 0; next }
starts_paragraph { print ".PP"; starts_paragraph = 0 }
/^  [^ ]/ {
    $0 = substr($0, 3)
    end = index($0 "  ", "  ")
    entry(substr($0, 1, end - 1))
    $0 = substr($0, end)
}
NF { sub(/^ +/, ""); print literal($0) }
