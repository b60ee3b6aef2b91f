# Turns the tables of docs/settings.md into the man page rmpi(7).

BEGIN {
    FS = " *[|] *"
    title("rmpi", 7, "the settings of the rmpi MPI library")
    print ".SH ENVIRONMENT\nAn empty variable counts as unset."
}
{ gsub(/`|\]\([^)]*\)|\[/, "") }
/^## / { print ".SS " substr($0, 4) }
/^[|] RMPI_/ { entry($2); print literal($4 " Default: " $3 ".") }
